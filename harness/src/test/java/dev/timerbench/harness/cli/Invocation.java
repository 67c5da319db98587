package dev.timerbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** One call of the command line. */
record Invocation(int status, String out, String err) {
  /** The least timing, so that a fork is mostly the JVM's start. */
  static final String BRIEF = """
      [timing]
      forks = 1
      warmup-ms = 1
      iterations = 1
      iteration-ms = 1
      budget-ns = 1_000_000
      refine-s = 0
      """;

  static Invocation of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Invocation(status, out.toString(), err.toString());
  }

  /** Returns a call in a JVM of its own, for what only a process has. */
  static ProcessBuilder process(Object... arguments) {
    return new ProcessBuilder(Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()),
            Arrays.stream(arguments).map(Object::toString))
        .toList());
  }

  /** Runs a process that prints little. */
  static Invocation run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Invocation(process.waitFor(), out, err);
  }
}
