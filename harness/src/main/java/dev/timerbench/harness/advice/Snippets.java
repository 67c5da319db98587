package dev.timerbench.harness.advice;

import dev.timerbench.harness.experiment.services.OwnInterface;
import java.util.List;

/** The code with which a user takes up the advice. */
final class Snippets {
  private static final String PACKAGE = "import dev.timerbench.structures.";

  /** What the library's services stand on unless they are told otherwise. */
  private static final String DEFAULT_STRUCTURE = "adaptive";

  private Snippets() {}

  static String structure(String spec, int ids, long longestDelay) {
    return withDependency(List.of(
        PACKAGE + "*;",
        "TimerQueue timers = Structures.create(\"%s\", %d, %dL);"
            .formatted(spec, ids, longestDelay)));
  }

  static String service(OwnInterface own, String spec) {
    boolean usual = spec.equals(DEFAULT_STRUCTURE);
    String service = usual
        ? "TimerService.open()"
        : "TimerService.open(dev.timerbench.structures.Structures.catalog().parse(\"" + spec
            + "\"), Sharding.BUCKETS)";
    return withDependency(List.of(
        PACKAGE + "concurrent.*;",
        switch (own) {
          case EXECUTOR ->
            "ScheduledExecutorService timers = TimerExecutors."
                + (usual
                    ? "newScheduledThreadPool(1);"
                    : "builder().structure(\"" + spec + "\").build();");
          case NETTY_TIMER ->
            "Timer timers = new dev.timerbench.structures.netty.NettyTimer("
                + (usual ? "" : service) + ");";
          case SERVICE -> "TimerService timers = " + service + ";";
        }));
  }

  static String futureTimeout() {
    return withDependency(
        List.of(
            PACKAGE + "concurrent.*;",
            "TimerExecutors.orTimeout(future, timeout, unit);  // in place of future.orTimeout(timeout, unit)"));
  }

  private static String withDependency(List<String> lines) {
    return """
        The library needs Java 25. To install it, run this in timerbench's folder:

            mvn install -pl structures -am -DskipTests

        Then add the dependency, and paste the line:

            <dependency>
              <groupId>dev.timerbench</groupId>
              <artifactId>structures</artifactId>
              <version>%s</version>
            </dependency>

        """.formatted(Snippets.class.getPackage().getImplementationVersion())
        + String.join("\n", lines).indent(4);
  }
}
