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
    String executor = "TimerExecutors."
        + (usual ? "newScheduledThreadPool(1)" : "builder().structure(\"" + spec + "\").build()");
    String service = usual
        ? "TimerService.open()"
        : "TimerService.open(dev.timerbench.structures.Structures.catalog().parse(\"" + spec
            + "\"), Sharding.BUCKETS)";
    String concurrent = PACKAGE + "concurrent.*;";
    String netty = PACKAGE + "netty.NettyTimer;";
    return withDependency(
        switch (own) {
          case EXECUTOR ->
            List.of(concurrent, "ScheduledExecutorService timers = " + executor + ";");
          case SERVICE -> List.of(concurrent, "TimerService timers = " + service + ";");
          case OR_TIMEOUT ->
            usual
                ? List.of(concurrent, "TimerExecutors.orTimeout(future, timeout, unit);")
                : List.of(
                    concurrent,
                    "var timers = " + executor + ";",
                    "TimerExecutors.orTimeout(future, timeout, unit, timers);");
          case NETTY_TIMER ->
            usual
                ? List.of(netty, "io.netty.util.Timer timers = new NettyTimer();")
                : List.of(
                    concurrent,
                    netty,
                    "io.netty.util.Timer timers = new NettyTimer(" + service + ");");
        });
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
