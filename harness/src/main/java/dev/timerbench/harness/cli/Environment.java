package dev.timerbench.harness.cli;

import dev.timerbench.harness.engine.fork.ExitHooks;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps what the shell has set from spoiling a command. */
final class Environment {
  /** Every JVM takes options from these, and JMH cannot start a fork without them. */
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  private static final Set<String> COMMANDS_THAT_FORK = Set.of("run", "advise", "tables");
  private static final String RELAUNCHED = "timerbench.relaunched";

  private Environment() {}

  /**
   * Runs a command in a JVM without those variables, if they would reach its forks, and returns its
   * exit status. That JVM keeps this one's heap size and properties.
   */
  static OptionalInt relaunch(String[] args) throws IOException, InterruptedException {
    if (Boolean.getBoolean(RELAUNCHED)) {
      ExitHooks.withParent();
    }
    if (args.length == 0
        || !COMMANDS_THAT_FORK.contains(args[0])
        || OPTION_VARIABLES.stream().noneMatch(System.getenv()::containsKey)) {
      return OptionalInt.empty();
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option ->
            option.matches("-(Xmx|XX:MaxRAM|-sun-misc-unsafe|D(?!com\\.sun\\.management)).*"))
        .forEach(command::add);
    command.addAll(List.of(
        "-D" + RELAUNCHED + "=true",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    builder.environment().keySet().removeAll(OPTION_VARIABLES);
    Process process = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      process.destroy();
      process.onExit().join();
    }));
    return OptionalInt.of(process.waitFor());
  }

  /** Java has already lost the letters that the locale lacks, and would use another name. */
  static void checkNames(String[] args) {
    String encoding = System.getProperty("native.encoding");
    if (Stream.concat(Stream.of(System.getProperty("user.dir")), Arrays.stream(args))
        .anyMatch(name -> name.contains("\uFFFD"))) {
      throw new InputException(
          "the current folder or an argument has letters that the locale's encoding, " + encoding
              + ", lacks; set LC_ALL=C.UTF-8");
    }
  }

  /** A locale that knows only ASCII is most often one that nobody has set. */
  static Charset outputCharset() {
    Charset own = Charset.forName(System.getProperty("native.encoding"));
    return own.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : own;
  }
}
