package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands from end to end, with real forks. */
class CommandsTest {
  private static final String TRACE = """
      time,op,id,delay
      0,start,10,200
      0,start,9,235
      35,reset,10,200
      40,start,3,5
      44,stop,3,
      300,start,3,1099511627776
      """;

  private static final String RARE_SESSIONS = """
      [workload.mix]
      kinds = [
        { share = 500_000, delay = { distribution = "fixed", ticks = 10 } },
        { share = 1, delay = { distribution = "fixed", ticks = 86_400_000 } },
      ]
      """;

  @TempDir
  Path folder;

  @Test
  void aBrokenPluginFailsItsOwnCellsAndNoOthers() throws Exception {
    Path jar = DocsTest.pluginJar(folder.resolve("classes"), FaultyPlugin.class.getName());
    Path run = folder.resolve("run");
    Invocation result = Invocation.of(
        "run",
        brief(),
        "--plugin",
        jar,
        "--workloads",
        "expiry",
        "--timers",
        "1k",
        "--out",
        run,
        "--structures",
        "faulty:fault=early,faulty:fault=tires,faulty:fault=throws,linux-wheel,hierarchical-wheel:levels=2x2");

    assertThat(result.status()).isEqualTo(1);
    List<Outcome> outcomes = RunFile.read(run).outcomes();
    assertThat(outcomes)
        .extracting(Outcome::status)
        .containsExactly(
            Status.FAILED, Status.FAILED, Status.FAILED, Status.OK, Status.OUT_OF_RANGE, Status.OK);
    assertThat(outcomes.get(0).reason()).contains("fired early");
    assertThat(outcomes.get(1).reason()).contains("while timed");
    assertThat(outcomes.get(2).reason()).contains("IllegalArgumentException: no");
    assertThat(outcomes.get(3).means(Cost.LATE_MEAN_TICKS)[0]).isGreaterThan(1);

    byte[] saved = Files.readAllBytes(run.resolve("run.json"));
    String wholePage = Files.readString(run.resolve("report.html"));
    assertThat(Invocation.run(Invocation.process("report", run, "--structures", "linux-wheel")
                .directory(folder.toFile()))
            .out())
        .contains("Report: results/");
    assertThat(run.resolve("report.html")).hasContent(wholePage);
    assertThat(Invocation.of("run", "--out", run).err()).contains("is not empty");

    assertThat(run.resolve("run.json")).hasBinaryContent(saved);
    assertThat(Invocation.of("run", "--resume", run).err())
        .contains("fault=early on")
        .doesNotContain("linux-wheel");

    Files.writeString(
        run.resolve("run.json"),
        new String(saved, StandardCharsets.UTF_8).replaceFirst("\"cpu\" : \"", "$0Other "));
    assertThat(Invocation.of("run", "--resume", run).err()).contains("another machine");
  }

  @Test
  void latenessIsThatOfTheWorkloadsOwnDelays() throws IOException {
    Path profile = file("long.toml", Invocation.BRIEF + """
        [workload.long]
        kinds = [{ delay = { distribution = "uniform", min = 63, max = 200 } }]
        """);
    Path run = folder.resolve("run");
    Invocation.of("run", profile, "--structures", "linux-wheel", "--timers", "5k", "--out", run);
    assertThat(RunFile.read(run).outcomes().get(0).means(Cost.LATE_MAX_PERCENT)[0])
        .isCloseTo(100 * 8.0 / 63, within(0.01));
  }

  /** The ring has a long for each of its cells, and the adapter an int. */
  @Test
  void memoryIsWhatTheStructureHolds() throws IOException {
    Path run = folder.resolve("run");
    int slots = 1 << 20;
    Invocation.of(
        "run",
        brief(),
        "--structures",
        "agrona-wheel:slots=" + slots,
        "--workloads",
        "kafka-purgatory",
        "--timers",
        "1",
        "--out",
        run);

    Map<String, String> row = Fixtures.rows(run.resolve("results.csv")).get(0);
    for (String column : List.of("empty_bytes", "bytes_per_timer")) {
      assertThat(Double.parseDouble(row.get(column)))
          .isCloseTo(slots * (Long.BYTES + Integer.BYTES), withinPercentage(0.1));
    }
  }

  @Test
  void aTimerDueNeverPutsNoBoundedWheelOutOfRange() throws IOException {
    Path trace = file("t.csv", "time,op,id,delay\n0,start,a,9223372036854775807\n5,start,b,9\n");
    Path run = folder.resolve("run");
    Invocation.of(
        "run", brief(), "--trace", trace, "--structures", "simple-wheel,kafka-wheel", "--out", run);
    assertThat(RunFile.read(run).outcomes())
        .extracting(Outcome::status)
        .containsOnly(Status.OK)
        .hasSize(3);
  }

  @Test
  void adviseRefusesASweepThatItWouldIgnore() throws IOException {
    Path file = file("mine.toml", """
        [sweep]
        stopped = [0.5]
        [workload.mine]
        kinds = [{ delay = { distribution = "fixed", ticks = 9 } }]
        """);
    assertThat(Invocation.of("advise", "--timers", "5", "--workload", file).err())
        .contains("mine.toml", "line 1", "use run for a sweep");
  }

  @Test
  void aFailedCheckPrintsATraceThatReplayShowsGoingWrong() throws IOException {
    Path jar = DocsTest.pluginJar(folder.resolve("classes"), FaultyPlugin.class.getName());
    Invocation check = Invocation.of("check", "--plugin", jar, "faulty:fault=late");
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).isEqualTo("time,op,id,delay\n0,start,1,700\n");
    assertThat(Invocation.of(
                "replay",
                "--plugin",
                jar,
                "--structure",
                "faulty:fault=late",
                file("f.csv", check.out()))
            .out())
        .isEqualTo("id,deadline,fired_at\n1,700,701\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"binary-heap", "hashed-wheel", "erlang-wheel", "lazy-wheel", "agrona-wheel"})
  void replayPrintsFiringsByTimeAndIdAndSkipsIdleTicks(String structure) throws IOException {
    assertThat(Invocation.of("replay", "--structure", structure, file("t.csv", TRACE))
            .out())
        .isEqualTo("id,deadline,fired_at\n9,235,235\n10,235,235\n3,1099511628076,1099511628076\n");
  }

  @Test
  void replayOfARealRecordingGivesItsExpiriesOnEveryExactStructure() {
    Path trace = Path.of("../workloads/src/test/resources/traces/nginx-proxy.csv.gz");

    assertThat(Structures.catalog().types().stream()
            .map(StructureType::name)
            .filter(name -> !name.equals("linux-wheel"))
            .map(name -> Invocation.of("replay", "--structure", name, trace).out())
            .distinct())
        .singleElement()
        .satisfies(out -> assertThat(out).hasLineCount(1 + 517));
  }

  @Test
  void adviseRulesOutWhatBreaksTheRequirementsAndTriesOtherLoads() {
    Invocation advice = Invocation.of(
        "advise",
        "--timers",
        "5",
        "--timeout",
        "30s",
        "--stopped",
        "95%",
        "--max-lateness",
        "10ms",
        "--max-timeout",
        "1h",
        "--structures",
        "linux-wheel,simple-wheel,red-black-tree:slack=10",
        "--out",
        folder.resolve("run"));
    assertThat(advice.out())
        .contains(
            "Use red-black-tree:slack=10 for 5 timers.",
            "Ruled out: linux-wheel: it can fire",
            "Ruled out: simple-wheel: sized for this load it takes delays up to 32.8 s",
            "At a tenth of the load: not measured",
            "At ten times the load (50 timers");
  }

  @Test
  void adviseRulesOutWheelsForAKindHoweverRareAndTouchesOwners() throws IOException {
    Invocation advice = Invocation.of(
        "advise",
        "--workload",
        file("rare.toml", RARE_SESSIONS),
        "--timers",
        "9",
        "--max-lateness",
        "10ms",
        "--structures",
        "simple-wheel,linux-wheel,binary-heap",
        "--out",
        folder.resolve("run"));
    assertThat(advice.out())
        .contains(
            "Use binary-heap", "Ruled out: simple-wheel", "Ruled out: linux-wheel", "of 64 bytes");
  }

  @Test
  void adviseTakesNoBoundForDelaysThatHaveNone() throws IOException {
    Path file = file("tail.toml", """
        [workload.tail]
        kinds = [{ delay = { distribution = "exponential", mean = 100 } }]
        """);
    assertThat(Invocation.of(
                "advise", "--timers", "5", "--workload", file, "--structures", "simple-wheel")
            .err())
        .contains("no upper bound without --max-timeout");
    assertThat(Invocation.of(
                "advise",
                "--timers",
                "5",
                "--workload",
                file,
                "--structures",
                "linux-wheel",
                "--max-timeout",
                "630ms")
            .err())
        .contains("it can fire 80 ms late");
  }

  @Test
  void timersThatOutlastALapStillShowTheirLateness() throws IOException {
    Path profile = file("rare.toml", Invocation.BRIEF + RARE_SESSIONS);
    Path run = folder.resolve("run");
    Invocation.of("run", profile, "--structures", "linux-wheel", "--timers", "9140", "--out", run);
    assertThat(RunFile.read(run).outcomes().get(0).means(Cost.LATE_MAX_TICKS)[0])
        .isBetween(0.99 * (1 << 21), 1.0 * (1 << 21));
  }

  @Test
  void compareRefusesARunOfTheStretchedPresets() throws IOException {
    Path run = folder.resolve("run");
    Invocation.of(
        "run",
        brief(),
        "--structures",
        "lazy-wheel",
        "--workloads",
        "expiry",
        "--timers",
        "100",
        "--out",
        run);
    Invocation result = Invocation.of("compare", "src/test/resources/format-1/run", run);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("workloads differ", "'expiry' (events-per-tick)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run fastest | unknown profile 'fastest'; choose from quick",
        "run --structures heap | unknown structure 'heap'; choose from",
        "run --structures hashed-wheel:slots=8,size=2 | unknown option 'size'",
        "run --workloads web | unknown workload 'web'; choose from expiry",
        "run --timers 1,000,000 | a comma separates values",
        "run --timers 0 | timers must be from 1 to",
        "run recording.csv | give a trace with --trace",
        "report pom.xml | pom.xml is a file",
        "explain adaptive | cannot draw adaptive; choose from unordered-list",
        "run --timers many | takes numbers such as",
        "run --timers 1.5 | must be a whole number",
        "run --sweep stopped=0,1 --sweep resets=0,1 | at most two axes",
        "run --sweep hashed-wheel:slots=100 | must be a power of two",
        "run --structures hashed-wheel:slots=8 --sweep hashed-wheel:slots=16,32 | also swept",
        "run --pair binary-heap,quad-heap | quad-heap' is not in this run",
        "run --sweep owner-bytes=5000 | owner-bytes must be from 0 to 4096",
        "advise --timers 1M --timeout 30s --resets 1000 | timers would fit",
        "run --shard 3/2 | a shard is I/N",
        "run --trace missing.csv | missing.csv",
        "run --plugin pom.xml | cannot read the plug-in pom.xml",
        "run --plugin old=missing.jar | cannot read missing.jar",
        "run --precision 2 | a share such as 2%",
        "run --time 10 | takes a duration",
        "run contention --pair a,b | does not apply",
        "run --out pom.xml/run | cannot write to pom.xml/run",
        "run --fast | Unknown option: '--fast'; choose from",
        "report src | cannot read src/run.json",
        "advise --timers 1k | one of --timeout, --workload and --trace",
        "advise --timers 1k --timeout 30 | takes a duration",
        "advise --timers 1k --timeout 30s --stopped 95 | is a share such as 95%",
        "advise --timers 1k --timeout 1s --current cron | choose from jdk-executor,",
        "advise --trace kafka-broker --facility cron | choose from kafka-system-timer,",
        "run --workloads kafka-broker --timers 5 | its own number of timers",
        "record | give either --pid",
        "record --out pom.xml -- java | pom.xml exists already",
        "record --out t.gz -- java | not gzipped",
        "race | choose from run"
      })
  void badInputGetsOneLineAndStatusTwo(String command, String message) {
    Invocation result = Invocation.of((Object[]) command.split(" ", -1));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(message);
    assertThat(result.out()).isEmpty();
  }

  private Path brief() throws IOException {
    return file("brief.toml", Invocation.BRIEF);
  }

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }
}
