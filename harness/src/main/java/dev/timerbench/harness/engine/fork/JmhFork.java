package dev.timerbench.harness.engine.fork;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one benchmark in one fork, silently. The caller must hold the {@link MachineLock}. */
final class JmhFork {

  private static final Pattern CAUSE = Pattern.compile(
      "(?m)^(Unrecognized|Invalid|Error|<forked VM failed|[\\w.]+(Exception|Error)\\b).*");

  static {
    // JMH's own lock refuses a second run, where ours makes it wait.
    System.setProperty("jmh.ignoreLock", "true");
    // Detecting this would start two more JVMs; every JDK that we support has it.
    System.setProperty("jmh.blackhole.mode", "COMPILER");
  }

  /** A fork gave no result. */
  static final class ForkFailure extends Exception {
    ForkFailure(String reason, Throwable cause) {
      super(reason, cause);
    }
  }

  private JmhFork() {}

  /**
   * Returns options for the one benchmark of a class. The fork inherits no JVM option from this
   * JVM.
   */
  static ChainedOptionsBuilder options(Class<?> benchmark, List<String> jvmOptions) {
    return new OptionsBuilder()
        .include("^" + Pattern.quote(benchmark.getName() + "."))
        .forks(1)
        .jvmArgs(jvmOptions.toArray(String[]::new))
        .shouldFailOnError(true);
  }

  static RunResult run(ChainedOptionsBuilder options) throws ForkFailure {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream sink = new PrintStream(log, true, StandardCharsets.UTF_8);
    try {
      return new Runner(
              options.build(), OutputFormatFactory.createFormatInstance(sink, VerboseMode.NORMAL))
          .runSingle();
    } catch (RunnerException e) {
      Matcher cause = CAUSE.matcher(log.toString(StandardCharsets.UTF_8));
      throw new ForkFailure(
          "the forked JVM failed" + (cause.find() ? ": " + cause.group() : ""), e);
    }
  }
}
