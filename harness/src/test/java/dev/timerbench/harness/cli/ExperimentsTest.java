package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs tiny profiles of every experiment from the command line, in real forks. */
class ExperimentsTest {
  private static final String BRIEF = """
      [timing]
      forks = 1
      warmup-ms = 20
      iterations = 1
      iteration-ms = 250
      jvm-options = ["-Xmx256m"]
      """;

  @TempDir
  Path folder;

  private final StringWriter err = new StringWriter();

  @Test
  void contentionIsShardedResumedJoinedAndCompared() throws IOException {
    Path profile = Files.writeString(folder.resolve("mine.toml"), """
        structures = ["go-heap"]
        [contention]
        shardings = ["per-thread"]
        threads = [1, 2]
        cross-shard-shares = [0.5]
        """ + BRIEF);
    Path first = folder.resolve("1");
    Path second = folder.resolve("2");
    Path joined = folder.resolve("joined");
    assertThat(execute("run", profile, "--shard", "1/2", "--out", first)).isZero();
    RunFile.write(
        Files.createDirectory(second), Run.begin(RunFile.read(first).plan(), new Shard(2, 2)));
    assertThat(execute("run", "--resume", second)).isZero();
    assertThat(execute("report", first, second, "--out", joined)).isZero();

    assertThat(Fixtures.rows(first.resolve("contention.csv")))
        .map(row -> row.get("status"))
        .containsExactly("ok", "not-measured");
    assertThat(Fixtures.rows(joined.resolve("contention.csv")))
        .allMatch(row -> Double.parseDouble(row.get("events_per_s")) > 0)
        .map(row ->
            row.get("sharding") + " " + row.get("threads") + " " + row.get("cross_shard_share"))
        .containsExactly("per-thread 1 0", "per-thread 2 0.5");
    assertThat(RunFile.read(joined).isFinished()).isTrue();
    assertThat(Invocation.of("compare", first, joined).out()).contains("Of 1 cell timed in both");
  }

  @Test
  void anOverloadedServiceIsLeftOutOfHigherRates() throws IOException {
    Path out = run("""
        [services]
        interfaces = ["executor"]
        peers = []
        second-thread = false
        rates = [10_000, 20_000]
        late-limit-ms = 0.1
        idle-timers = 100
        idle-ms = 100
        [workload."<b>short"]
        kinds = [{ delay = { distribution = "fixed", ticks = 20 } }]
        """);
    List<Map<String, String>> rows = Fixtures.rows(out.resolve("services.csv"));
    assertThat(rows)
        .map(row -> row.get("service") + " " + row.get("status") + " " + row.get("sustained"))
        .containsExactly(
            "timerbench-executor/adaptive ok false", "timerbench-executor/adaptive over-budget ");
    assertThat(Fixtures.rows(out.resolve("idle.csv")))
        .map(row -> row.get("status"))
        .containsExactly("ok");
    assertThat(out.resolve("report.html"))
        .content()
        .contains("&lt;b&gt;short")
        .doesNotContain("<b>short");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
          contention --timers 5       | --timers does not apply to this profile
          contention --workloads wide | --workloads does not apply to this profile
          tables --structures go-heap | --structures does not apply to this profile
          services --facility x       | --facility does not apply to this profile
          """)
  void refusesOptions(String arguments, String message) {
    assertThat(execute((Object[]) ("run " + arguments).split(" "))).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      timers = [5];[services]         | line 1: 'timers' does not apply with [services]
      [contention];[services]         | line 2: 'services' does not apply with [contention]
      [contenton]                     | did you mean 'contention'?
      [contention];threads = [0]      | threads must be from 1 to 4096, not 0
      [contention];shardings = ["no"] | per-thread, not "no"
      [services];rates = []           | the number of rates must be from 1 to 20, not 0
      [services];peers = ["quartz"]   | netty-wheel-timer
      """)
  void refusesProfiles(String lines, String message) throws IOException {
    Path profile = Files.writeString(folder.resolve("bad.toml"), lines.replace(';', '\n'));
    assertThat(execute("run", profile)).isEqualTo(2);
    assertThat(err.toString()).contains("bad.toml, line").contains(message);
  }

  @ParameterizedTest
  @CsvSource({"events-per-tick, it sets its own rate", "owner-bytes, it sets owner-bytes"})
  void servicesRefuseAKeyThatTheyWouldIgnore(String key, String message) throws IOException {
    Path profile = Files.writeString(folder.resolve("bad.toml"), """
        [services]
        [workload.mine]
        kinds = [{ delay = { distribution = "fixed", ticks = 20 } }]
        """ + key + " = 16");
    assertThat(execute("run", profile)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  private Path run(String toml) throws IOException {
    Path profile = Files.writeString(folder.resolve("mine.toml"), toml + BRIEF);
    Path out = folder.resolve("out");
    assertThat(execute("run", profile, "--out", out)).as("%s", err).isZero();
    return out;
  }

  private int execute(Object... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(new StringWriter()))
        .setErr(new PrintWriter(err))
        .execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
  }
}
