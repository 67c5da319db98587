package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Json;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The folders in format-1 are as version 0.1.0 wrote them. */
class RunFileTest {
  private static final Path STORED = Path.of("src/test/resources/format-1");

  @TempDir
  Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"run", "contention", "services"})
  void aStoredRunOpensWholeAndCanBeSavedAgain(String name) {
    Run run = RunFile.read(STORED.resolve(name));
    RunFile.write(folder, run);

    assertThat(Experiments.analyse(run).missing()).isEmpty();
    assertThat(RunFile.read(folder)).isEqualTo(run);
    assertThat(RunFile.read(folder).originalFormat()).isEqualTo(1);
  }

  /** That version gave an interval for fewer than three forks, and a time for any operation. */
  @ParameterizedTest
  @CsvSource({
    "run, results.csv, ns_low|ns_high|(start|stop|reset|expiry|idle_tick|next_wakeup)_ns",
    "contention, contention.csv, ''",
    "services, services.csv, ''",
    "services, idle.csv, ''"
  })
  void aStoredRunKeepsEveryFigureThatItsOwnTableHad(
      String name, String table, String changedColumns) throws IOException {
    Analysis analysis = Experiments.analyse(RunFile.read(STORED.resolve(name)));
    Experiments.of(analysis.run().plan()).page(analysis).data().forEach(csv -> csv.save(folder));

    List<Map<String, String>> stored = Fixtures.rows(STORED.resolve(name).resolve(table));
    stored.forEach(row -> row.keySet().removeIf(column -> column.matches(changedColumns)));
    assertThat(stored).hasSizeGreaterThan(5);
    assertThat(Fixtures.rows(folder.resolve(table)))
        .zipSatisfy(
            stored, (redrawn, original) -> assertThat(redrawn).containsAllEntriesOf(original));
  }

  @ParameterizedTest
  @ValueSource(strings = {"settings", "threads", "replicates"})
  void aRunThatLacksAPartIsRefused(String key) throws IOException {
    JsonNode tree = Json.MAPPER.valueToTree(RunFile.read(STORED.resolve("contention")));
    ((ObjectNode) tree.findParent(key)).remove(key);
    Files.writeString(folder.resolve("run.json"), tree.toString());

    assertThatThrownBy(() -> Experiments.analyse(RunFile.read(folder)).missing())
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("run.json", "damaged");
  }

  @Test
  void aStoredRunOfContentionGetsIntervalsThatStayAboveZero() throws IOException {
    Analysis analysis = Experiments.analyse(RunFile.read(STORED.resolve("contention")));
    Experiments.of(analysis.run().plan()).page(analysis).data().get(0).save(folder);

    assertThat(Fixtures.rows(folder.resolve("contention.csv")))
        .isNotEmpty()
        .allSatisfy(row -> assertThat(Stream.of("interval_low", "events_per_s", "interval_high")
                .map(column -> Double.parseDouble(row.get(column)))
                .toList())
            .isSorted()
            .allMatch(rate -> rate > 0));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      run        | "format" : 1    | "format" : 5       | needs a newer timerbench
      run        | "format" : 1    | "name" : 1         | is not a timerbench run
      run        | "status" : "ok" | "status" : "fine"  | damaged
      run        | "status" : "ok",|                    | damaged
      run        | "seed" : 1,     | "seed" : 1         | damaged
      contention | "reading"       | "other"            | damaged
      contention | "events-per-s"  | "other"            | damaged
      services   | "wall-ns"       | "other"            | damaged
      """)
  void refusesWhatItCannotReadWhole(String name, String right, String wrong, String message)
      throws IOException {
    Files.writeString(
        folder.resolve("run.json"),
        Files.readString(STORED.resolve(name).resolve("run.json"))
            .replace(right, requireNonNullElse(wrong, "")));

    assertThatThrownBy(() -> RunFile.read(folder))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
