package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import dev.timerbench.harness.record.RunFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Races in real forks, and what can go wrong around them. */
class RacesTest {
  @TempDir
  Path folder;

  private Path run;

  @BeforeEach
  void nameTheRun() {
    run = folder.resolve("run");
  }

  @Test
  void aPluginThatHangsExitsOrFillsTheHeapFailsOnlyItsOwnCells() throws IOException {
    Invocation.of(
        oneRace(
            "jvm-options = ['-Xmx64m', '-XX:+UseParallelGC']",
            "--plugin",
            unruly(),
            "--structures",
            "lazy-wheel,unruly:habit=hangs,unruly:habit=exits,unruly:habit=fills_the_heap,unruly:habit=starts_a_thread"));

    assertThat(RunFile.read(run).outcomes())
        .extracting(outcome -> outcome.status() + " " + outcome.reason())
        .containsExactly(
            "ok ",
            "failed it gave no answer within 10 s",
            "failed it called System.exit",
            "over-budget it does not fit the heap",
            "ok ",
            "ok ");
  }

  @Test
  void twoBuildsRaceUnderTheirNamesWithReplicatesOfEveryTime() throws IOException {
    Path jar = unruly();
    Path profile = Files.writeString(
        folder.resolve("p.toml"), "timers = [100]\nworkloads = ['cancel']\n[timing]\nrefine-s = 0");

    Invocation result = Invocation.of(
        "run", profile, "--plugin", "old=" + jar, "--plugin", "New=" + jar, "--out", run);

    assertThat(result.out()).contains("Overall, at 1 of 1 point: new/unruly takes");
    assertThat(Files.readAllLines(run.resolve("ratios.csv")).get(1))
        .matches("cancel,100,new/unruly,old/unruly(,[\\d.]+){3},[a-z]+,3,.*");
    Outcome outcome = RunFile.read(run).outcomes().get(0);
    assertThat(outcome.replicates()).extracting(Replicate::race).containsExactly(1, 2, 3);
    assertThat(outcome.means(Cost.STOP_NS)).hasSize(3);
  }

  @Test
  void forksGetOnlyTheOptionsThatTheRecordShows() throws Exception {
    ProcessBuilder process = Invocation.process(oneRace("", "--structures", "binary-heap"));
    process.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -XX:TieredStopAtLevel=1");

    assertThat(Invocation.run(process).status()).isZero();
    assertThat(RunFile.read(run).effort().jvmOptions())
        .contains("-XX:+UseParallelGC", "-Xbatch", "-XX:CompileCommandFile=(temporary)")
        .noneMatch(option -> option.contains("G1") || option.contains("TieredStop"));
  }

  @Test
  void aPluginThatExitsFailsItsCheck() throws Exception {
    Invocation result =
        Invocation.run(Invocation.process("check", "--plugin", unruly(), "unruly:habit=exits"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("called System.exit");
  }

  @Test
  void aFolderThatAnotherRunHasClaimedIsRefused() throws Exception {
    Folders.create(run, "");

    Invocation result = Invocation.run(Invocation.process("run", "--out", run));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("another timerbench is writing");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void outputThatCannotBeWrittenIsAnError() throws Exception {
    Invocation result =
        Invocation.run(Invocation.process("list").redirectOutput(new File("/dev/full")));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("cannot write to standard output");
  }

  @Test
  void aNameThatTheLocaleHasDamagedIsRefused() {
    assertThatThrownBy(() -> Environment.checkNames(new String[] {"--out", "Zo\uFFFD\uFFFD"}))
        .hasMessageContaining("LC_ALL");
  }

  private Path unruly() throws IOException {
    return DocsTest.pluginJar(folder.resolve("classes"), UnrulyPlugin.class.getName());
  }

  private Object[] oneRace(String timing, Object... options) throws IOException {
    Path profile = Files.writeString(folder.resolve("brief.toml"), Invocation.BRIEF + timing);
    return Stream.concat(
            Stream.of("run", profile, "--workloads", "expiry", "--timers", "10", "--out", run),
            Stream.of(options))
        .toArray();
  }
}
