package dev.timerbench.harness.record;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.experiment.tape.page.Report;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunFileTest {
  private static final Path STORED = Path.of("src/test/resources/format-1");

  @TempDir
  Path folder;

  @Test
  void aStoredRunOpensWhole() {
    Run run = RunFile.in(STORED).run();
    assertThat(Analysis.of(run).missing()).isEmpty();
    RunFile.write(folder, run);
    assertThat(folder.resolve("run.json")).hasSameTextualContentAs(STORED.resolve("run.json"));
  }

  @Test
  void aStoredRunKeepsEveryTimeThatItsOwnTableHad() throws IOException {
    Analysis analysis = Analysis.of(RunFile.in(STORED).run());
    Report.write(folder, analysis);

    List<String> stored = times(STORED.resolve("results.csv"));
    assertThat(stored).hasSizeGreaterThan(50);
    assertThat(times(folder.resolve("results.csv"))).isEqualTo(stored);
  }

  private static List<String> times(Path table) throws IOException {
    try (CSVParser rows =
        CSVFormat.DEFAULT.builder().setHeader().get().parse(Files.newBufferedReader(table))) {
      return rows.stream()
          .map(row -> Stream.of(
                  "structure",
                  "workload",
                  "timers",
                  "status",
                  "ns_per_event",
                  "forks",
                  "floor_ns",
                  "bytes_per_timer",
                  "advance_max_ns")
              .map(row::get)
              .collect(joining(",")))
          .toList();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"format\" : 1 | \"format\" : 4 | needs a newer timerbench",
        "\"format\" : 1 | \"name\" : 1 | is not a timerbench run",
        "\"status\" : \"ok\" | \"status\" : \"fine\" | damaged",
        "\"status\" : \"ok\", | | damaged",
        "\"seed\" : 1, | \"seed\" : 1 | damaged"
      })
  void refusesWhatItCannotReadWhole(String right, String wrong, String message) throws IOException {
    Files.writeString(
        folder.resolve("run.json"),
        Files.readString(STORED.resolve("run.json")).replace(right, requireNonNullElse(wrong, "")));
    assertThatThrownBy(() -> RunFile.in(folder).run())
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
