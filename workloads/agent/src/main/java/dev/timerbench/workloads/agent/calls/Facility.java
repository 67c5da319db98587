package dev.timerbench.workloads.agent.calls;

import java.util.Locale;

/** The kinds of timer service that are recorded. Each prints as its name in a trace. */
public enum Facility {
  JDK_EXECUTOR("ScheduledThreadPoolExecutor as Executors makes it: cancelled tasks stay queued"),
  JDK_EXECUTOR_REMOVING("ScheduledThreadPoolExecutor with remove-on-cancel"),
  JDK_FORK_JOIN_POOL("ForkJoinPool's scheduler"),
  COMPLETABLE_FUTURE("CompletableFuture's orTimeout, completeOnTimeout and delayedExecutor"),
  JDK_TIMER("java.util.Timer"),
  NETTY_WHEEL_TIMER("Netty's HashedWheelTimer"),
  NETTY_EVENT_LOOP("The scheduler of Netty's event loops"),
  KAFKA_SYSTEM_TIMER("Kafka's SystemTimer");

  private final String description;

  Facility(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
