package dev.timerbench.harness.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One call of the command line, in this JVM. */
record Invocation(int status, String out, String err) {
  /** The least timing, so that a fork is mostly the JVM's start. */
  static final String BRIEF = """
      [timing]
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
}
