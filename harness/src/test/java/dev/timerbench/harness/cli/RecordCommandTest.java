package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
  @TempDir
  Path folder;

  /** Starts and cancels so many timeouts, a millisecond apart, and exits with status 3. */
  static final class Program {
    public static void main(String[] args) throws InterruptedException {
      ScheduledExecutorService timers = Executors.newScheduledThreadPool(1);
      for (int left = Integer.parseInt(args[0]); left > 0; left--) {
        timers.schedule(() -> {}, 1, TimeUnit.HOURS).cancel(false);
        Thread.sleep(1);
      }
      System.exit(3);
    }
  }

  private static List<String> program(int timers) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-cp",
        System.getProperty("java.class.path"),
        Program.class.getName(),
        Integer.toString(timers));
  }

  private static Invocation record(Path trace, List<String> command) throws Exception {
    return Invocation.run(Invocation.process(
        Stream.concat(Stream.of("record", "--out", trace, "--"), command.stream())
            .toArray()));
  }

  @Test
  void aQuietProgramIsRecordedAndToldToChangeNothing() throws Exception {
    Path trace = folder.resolve("trace.csv");
    assertThat(record(trace, program(40)).status()).isEqualTo(3);
    assertThat(Invocation.of("inspect", trace).out())
        .containsPattern("jdk-executor#1 +40 +0 +40 +0 +0 +1");

    Invocation advice =
        Invocation.of("advise", "--trace", trace, "--time", "1s", "--out", folder.resolve("run"));
    assertThat(advice.status()).isZero();
    assertThat(advice.out())
        .containsPattern("Lateness, p99 +\\d.* \\d")
        .contains("Measured: jdk-executor and our executor")
        .doesNotContain("Worth changing");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aScriptPassesTheAgentOnToItsProgram() throws Exception {
    Path trace = folder.resolve("it's a \"trace\".csv");
    List<String> script = new ArrayList<>(List.of("sh", "-c", "\"$1\" -version; exec \"$@\"", "-"));
    script.addAll(program(0));

    Invocation recorded = record(trace, script);
    assertThat(recorded.status()).isEqualTo(3);
    assertThat(recorded.err()).contains("no timer was started in");
    assertThat(trace).doesNotExist();
    Files.writeString(trace, "time,op,id,delay,facility\n30001,end,,,\n");
    assertThat(Invocation.of("advise", "--trace", trace).out()).startsWith("Not worth changing");
  }

  @Test
  void aRunningProgramIsRecordedForATimeAndGoesOn() throws IOException {
    Path trace = folder.resolve("trace.csv");
    Process running = new ProcessBuilder(program(Integer.MAX_VALUE)).start();
    try {
      assertThat(Invocation.of("record", "--pid", running.pid(), "--for", "500ms", "--out", trace)
              .status())
          .isZero();
      assertThat(Files.readAllLines(trace).getLast()).isEqualTo("501,end,,,,");
      assertThat(running.isAlive()).isTrue();
    } finally {
      running.destroyForcibly();
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aProcessThatIsNoJvmIsLeftAlone() throws IOException {
    Process other = new ProcessBuilder("sleep", "60").start();
    try {
      assertThat(Invocation.of("record", "--pid", other.pid(), "--out", folder.resolve("t.csv"))
              .err())
          .contains("is not a JVM");
      assertThat(other.isAlive()).isTrue();
    } finally {
      other.destroyForcibly();
    }
  }
}
