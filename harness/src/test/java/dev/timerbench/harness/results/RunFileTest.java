package dev.timerbench.harness.results;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"format\" : 1 | \"format\" : 3 | needs a newer timerbench",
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
