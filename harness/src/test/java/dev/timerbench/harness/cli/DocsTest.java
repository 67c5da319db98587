package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.structures.StructureType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code in the manual is compiled and run as it stands. */
class DocsTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir
  Path folder;

  @Test
  void theEventLoopFiresOnlyTheTimerThatWasNotStopped() throws IOException, InterruptedException {
    assertThat(outputOf(
            "import dev.timerbench.structures.*;\nclass Loop { public static void main(String[] args) throws Exception {\n"
                + block("library.md", "java", "TimerQueue timers") + "}}"))
        .containsExactly("timer 0 fired");
  }

  @Test
  void theExecutorRunsOnlyTheTaskThatWasNotCancelled() throws IOException, InterruptedException {
    assertThat(outputOf(block("library.md", "java", "import"))).containsExactly("fired");
  }

  @Test
  void theExampleProfileIsValid() throws IOException {
    Path profile = Files.writeString(folder.resolve("my.toml"), block("profiles.md", "toml", ""));
    assertThat(Fixtures.planner(profile.toString()).plan().loads())
        .extracting(WorkloadSource::name)
        .containsExactly("my-service");
  }

  @Test
  void theExamplePluginKeepsTheContractAndGetsOnAChart() throws IOException {
    Path classes = folder.resolve("classes");
    Path source =
        Files.writeString(folder.resolve("SetQueue.java"), block("plugins.md", "java", ""));
    tool("javac", "-proc:none", "-cp", CLASS_PATH, "-d", classes.toString(), source.toString());
    Path jar = pluginJar(classes, "SetQueue$Type");

    assertThat(Invocation.of("list", "--plugin", jar).out()).contains("A TreeSet of ids");
    assertThat(Invocation.of("check", "--plugin", jar, "set-queue").out())
        .contains("keeps the contract");

    Path profile = Files.writeString(
        folder.resolve("p.toml"), "structures = [\"kafka-wheel\"]\n" + Invocation.BRIEF);
    Path run = folder.resolve("run");
    assertThat(Invocation.of(
                "run",
                profile,
                "--plugin",
                jar,
                "--workloads",
                "cancel",
                "--timers",
                "10",
                "--out",
                run)
            .status())
        .isZero();
    assertThat(run.resolve("results.csv"))
        .content()
        .contains("set-queue,cancel,10,ok,", "kafka-wheel,cancel,10,ok,");
    assertThat(run.resolve("report.html")).content().contains("set-queue");
  }

  @Test
  void everyFileThatTheManualLinksToExists() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      for (Path page : Stream.concat(
              docs.filter(Files::isRegularFile),
              Stream.of(Path.of("../README.md"), Path.of("../CHANGELOG.md")))
          .toList()) {
        assertThat(Pattern.compile("]\\((?!http)([^)#]+)")
                .matcher(Files.readString(page))
                .results())
            .allSatisfy(link -> assertThat(page.resolveSibling(link.group(1))).exists());
      }
    }
  }

  /** Packs a folder of classes as a plug-in, beside that folder. */
  static Path pluginJar(Path classes, String type) throws IOException {
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve(StructureType.class.getName()), type);
    Path jar = classes.resolveSibling("my.jar");
    tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
    return jar;
  }

  private List<String> outputOf(String program) throws IOException, InterruptedException {
    Path source = Files.writeString(folder.resolve("Example.java"), program);
    Process java = new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            CLASS_PATH,
            source.toString())
        .start();
    List<String> lines = java.inputReader().lines().toList();
    assertThat(java.waitFor()).isZero();
    return lines;
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private static String block(String page, String language, String start) throws IOException {
    Matcher block = Pattern.compile("(?s)```" + language + "\\R(" + start + ".*?)```")
        .matcher(Files.readString(Path.of("../docs", page)));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }
}
