package dev.timerbench.harness.config.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest {
  private static final String CLEAN = """
      structures = ["binary-heap", "hashed-wheel:slots=64"]
      timers = [10, 1000]

      [sweep]
      stopped = [0, 0.5]

      [timing]
      warmup-ms = 5

      [workload.Mine]
      clock = "every-tick"

      [[workload.Mine.kinds]]
      delay = { distribution = "fixed", ticks = 30 }

      [[workload.Mine.kinds]]
      delay = { distribution = "uniform", min = 5, max = 9 }
      resets = 2
      """;

  @TempDir
  Path folder;

  @Test
  void samplesLastAMicrosecondForEachTimerSoThatSweepsFallInThem() {
    Timing quick = Profiles.builtIn("quick").profile().timing();
    assertThat(quick.turnMs(1000)).isEqualTo(quick.iterationMs());
    assertThat(quick.iterations() * quick.turnMs(3_000_000)).isEqualTo(3000);
  }

  @Test
  void fillsInWhatIsLeftOut() throws IOException {
    Plan plan = plan(CLEAN);
    assertThat(plan.loads()).extracting(WorkloadSource::name).containsExactly("Mine");
    assertThat(plan.timing().warmupMs()).isEqualTo(5);
    assertThat(plan.timing().jvmOptions()).contains("-Xmx4g");
    assertThat(plan.points()).hasSize(4);
  }

  @Test
  void readsAProfileAsPeopleSaveAndTypeIt() throws IOException {
    String typed = "\uFEFF"
        + CLEAN
            .replace("timers = [10, 1000]", "Timers = [1_000, 10, 10,]")
            .replace("warmup-ms", "WARMUP_MS")
            .replace("binary-heap", " Binary-Heap")
            .replace("every-tick", "Every-Tick")
            .replace("\"fixed\"", "\"Fixed\"")
            .replace("\n", "\r\n");
    assertThat(plan(typed)).isEqualTo(plan(CLEAN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "timers = | timer = | line 2: unknown key 'timer'; did you mean 'timers'?",
        "warmup-ms | warmup | line 8: unknown key 'warmup'; did you mean 'warmup-ms'?",
        "resets | reset | line 18: unknown key 'reset'; did you mean 'resets'?",
        "ticks | tick | line 14: unknown key 'tick'; did you mean 'ticks'?",
        "binary-heap | heap | line 1: unknown structure 'heap'; choose from",
        "[10, 1000] | [10, 0] | line 2: timers must be from 1 to 20000000, not 0",
        "[10, 1000] | [10.5] | line 2: 'timers' must be a whole number",
        "[10, 1000] | [] | line 2: 'timers' has an empty list",
        "0.5] | 50] | line 5: stopped must be from 0 to 1, not 50",
        "stopped | stoped | line 5: unknown axis 'stoped'; choose from",
        "warmup-ms = 5 | forks = 0 | line 8: forks must be from 1 to 100, not 0",
        "\"uniform\" | \"normal\" | line 17: 'delay' must be a table like",
        "max = 9 | max = 2 | line 17: max must be from 5 to",
        "every-tick | often | line 11: 'clock' must be every-tick or wakeup",
        "warmup-ms = 5 | seed = 5 | line 8: 'seed' belongs at the top",
        "[10, 1000] | [1k] | line 2: not valid TOML",
        "resets = 2 | resets = two | line 18: not valid TOML"
      })
  void namesTheLineAndTheCause(String right, String wrong, String message) {
    assertThatThrownBy(() -> plan(CLEAN.replace(right, wrong)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("my.toml, " + message);
  }

  @Test
  void aValueInALongListIsFoundOnItsOwnLine() {
    assertThatThrownBy(() -> plan("""
        description = "heap"
        structures = [
          "binary-heap", # the heap
          "heap",
        ]
        """)).hasMessageContaining("line 4: unknown structure 'heap'");
  }

  @Test
  void listsNestedWithoutEndAreRefused() {
    assertThatThrownBy(() -> plan("timers = " + "[".repeat(100_000)))
        .isInstanceOf(InputException.class);
  }

  @Test
  void anEmptyFileIsNotTakenForTheDefaultProfile() {
    assertThatThrownBy(() -> plan("")).hasMessageContaining("line 1: the profile sets nothing");
  }

  @Test
  void mangledProfilesGiveOnlyCleanErrors() throws IOException {
    List<String> scraps = List.of(
        "",
        "[",
        "]",
        "=",
        "\"",
        "\n",
        "-1",
        "nan",
        "inf",
        "1e99",
        "true",
        "{}",
        "[]",
        "[[]]",
        "\0",
        ".",
        "\"\"",
        "1979-05-27",
        "99999999999999999999");
    SplittableRandom random = new SplittableRandom(1);
    List<String> words = List.of(CLEAN.split("(?<=[ \\n,\\[])|(?=[ \\n,\\]])", -1));
    int refused = 0;
    for (int trial = 0; trial < 1500; trial++) {
      List<String> mangled = new ArrayList<>(words);
      List<String> source = random.nextInt(4) == 0 ? words : scraps;
      mangled.set(random.nextInt(words.size()), source.get(random.nextInt(source.size())));
      try {
        plan(String.join("", mangled));
      } catch (InputException e) {
        assertThat(e.getMessage()).doesNotContain("Exception", "java.", "dev.timerbench", "null");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(1000);
  }

  @Test
  void everyProfileThatShipsIsValid() throws IOException {
    try (Stream<Path> claims = Files.list(Path.of("../docs/claims"))) {
      assertThat(Stream.concat(
              Experiments.PROFILES.names().stream(),
              claims.map(Path::toString).filter(name -> name.endsWith(".toml"))))
          .hasSizeGreaterThan(Experiments.PROFILES.names().size())
          .allSatisfy(
              name -> assertThat(Fixtures.planner(name).plan().description()).isNotEmpty());
    }
  }

  private Plan plan(String toml) throws IOException {
    Path file = Files.writeString(folder.resolve("my.toml"), toml);
    return Fixtures.planner(file.toString()).plan();
  }
}
