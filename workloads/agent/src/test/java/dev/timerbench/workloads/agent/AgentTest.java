package dev.timerbench.workloads.agent;

import static dev.timerbench.workloads.agent.RecordedPrograms.CANCELLED;
import static dev.timerbench.workloads.agent.RecordedPrograms.FIRED;
import static dev.timerbench.workloads.agent.RecordedPrograms.LEFT;
import static dev.timerbench.workloads.agent.RecordedPrograms.REPEATS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.tools.attach.VirtualMachine;
import dev.timerbench.workloads.agent.RecordedRows.Counts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AgentTest {
  private static final Path AGENT = Path.of("target", Agent.JAR_NAME).toAbsolutePath();
  private static final Path OWN_JDK = Path.of(System.getProperty("java.home"));
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir
  Path folder;

  /** The JDK of the tests, and any 17 that is installed beside it. */
  static Stream<Path> jdks() throws IOException {
    try (Stream<Path> beside = Files.list(OWN_JDK.getParent())) {
      return Stream.concat(Stream.of(OWN_JDK), beside.filter(AgentTest::is17).limit(1))
          .toList()
          .stream();
    }
  }

  private static boolean is17(Path jdk) {
    try {
      return Files.readString(jdk.resolve("release")).contains("JAVA_VERSION=\"17");
    } catch (IOException noJdk) {
      return false;
    }
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void eachFacilityHasExactlyItsTimers(Path jdk) throws Exception {
    RecordedRows rows = record(jdk, RecordedPrograms.ONE_SHOTS);

    assertThat(rows.notes()).isEmpty();
    assertThat(rows.byInstance())
        .hasSize(is17(jdk) ? 7 : 8)
        .containsKeys("completable-future#1", "netty-wheel-timer#1@512x10ms")
        .allSatisfy((name, counts) ->
            assertThat(counts).as(name).isEqualTo(new Counts(FIRED, CANCELLED, LEFT)));
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void aPeriodicTaskStartsAtEachPeriod(Path jdk) throws Exception {
    Map<String, Counts> counts = record(jdk, RecordedPrograms.PERIODS).byInstance();

    assertThat(counts.remove("jdk-timer#1")).isEqualTo(new Counts(REPEATS, 1, 0));
    assertThat(counts.values())
        .hasSize(is17(jdk) ? 2 : 3)
        .containsOnly(new Counts(2 * REPEATS, 0, 0));
  }

  @Test
  void aTimerThatIsCancelledWhenOverdueDoesNotFire() throws Exception {
    assertThat(record(OWN_JDK, RecordedPrograms.OVERDUE).byInstance().values())
        .hasSize(4)
        .containsOnly(new Counts(1, 1, 0));
  }

  @Test
  void aShutdownStopsWhatIsPending() throws Exception {
    assertThat(record(OWN_JDK, RecordedPrograms.SHUTDOWN).byInstance().values())
        .hasSize(6)
        .allSatisfy(counts -> assertThat(counts.pending()).isZero())
        .allSatisfy(counts -> assertThat(counts.stopped()).isOne());
  }

  @Test
  void noTaskOrServiceIsKeptAlive() throws Exception {
    assertThat(record(OWN_JDK, RecordedPrograms.COLLECTED).byInstance()).hasSize(1);
  }

  @Test
  void aLibraryThatIsNotKnownIsNamedAndSkipped() throws Exception {
    Path source = Files.writeString(folder.resolve("HashedWheelTimer.java"), """
        package my.netty.util;
        public class HashedWheelTimer {
          public static void main(String[] args) { System.out.print("ran"); }
        }""");
    Path classes = folder.resolve("old-netty");
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(System.out, System.err, "-proc:none", "-d", classes.toString(), source.toString());

    assertThat(outputOf(java(
            OWN_JDK, agentOption(), "-cp", classes.toString(), "my.netty.util.HashedWheelTimer")))
        .isEqualTo("ran");
    assertThat(RecordedRows.read(trace()).notes())
        .singleElement()
        .asString()
        .contains("skipped Netty's HashedWheelTimer in old-netty");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theProgramGoesOnWhenTheFileCannotGrow() throws Exception {
    ProcessBuilder limited = program(OWN_JDK, RecordedPrograms.ONE_SHOTS, agentOption());
    limited.command().addAll(0, List.of("bash", "-c", "ulimit -f 300; exec \"$@\"", "-"));

    assertThat(outputOf(limited)).isEmpty();
    RecordedRows rows = RecordedRows.read(trace());
    assertThat(rows.notes())
        .singleElement()
        .asString()
        .containsPattern("lost everything after \\d+ ms");
    assertThat(rows.byInstance()).isNotEmpty();
  }

  @Test
  void anExistingFileIsLeftAlone() throws Exception {
    Files.writeString(trace(), "mine");

    assertThat(outputOf(program(OWN_JDK, RecordedPrograms.COLLECTED, agentOption())))
        .contains("exists already");
    assertThat(trace()).hasContent("mine");
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void attachingSeesAServiceThatWasRunningAndThenPutsItsClassesBack(Path jdk) throws Exception {
    Path log = folder.resolve("redefined.log");
    Process program = program(jdk, RecordedPrograms.STEADY, "-Xlog:redefine+class+load:file=" + log)
        .redirectErrorStream(false)
        .start();
    try {
      assertThat(program.inputReader().readLine()).isEqualTo("running");
      VirtualMachine jvm = VirtualMachine.attach(Long.toString(program.pid()));
      for (Path trace : List.of(trace(), folder.resolve("second.csv"))) {
        jvm.loadAgent(
            AGENT.toString(), new AgentOptions(trace, AgentOptions.UNTIL_EXIT).toString());
        Thread.sleep(100);
        jvm.loadAgent(AGENT.toString(), AgentOptions.STOP);
        assertThat(RecordedRows.read(trace).byInstance().get("jdk-timer#1").stopped())
            .isPositive();
      }
      jvm.detach();
      assertThat(Pattern.compile("redefined name=java.util.TaskQueue")
              .matcher(Files.readString(log))
              .results())
          .hasSize(4);
    } finally {
      program.destroyForcibly();
    }
  }

  private RecordedRows record(Path jdk, RecordedPrograms program) throws Exception {
    // The JVM does not verify its own classes unless it is asked to.
    assertThat(outputOf(program(
            jdk,
            program,
            agentOption(),
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+BytecodeVerificationLocal")))
        .doesNotContain("timerbench");
    return RecordedRows.read(trace());
  }

  private Path trace() {
    return folder.resolve("trace.csv");
  }

  private String agentOption() {
    return "-javaagent:" + AGENT + "=" + new AgentOptions(trace(), AgentOptions.UNTIL_EXIT);
  }

  private static ProcessBuilder program(Path jdk, RecordedPrograms program, String... options) {
    ProcessBuilder java = java(jdk, options);
    java.command()
        .addAll(List.of("-cp", CLASS_PATH, RecordedPrograms.class.getName(), program.name()));
    return java;
  }

  private static ProcessBuilder java(Path jdk, String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, jdk.resolve("bin").resolve("java").toString());
    return new ProcessBuilder(command).redirectErrorStream(true);
  }

  private static String outputOf(ProcessBuilder builder) throws Exception {
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
