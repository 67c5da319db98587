package dev.timerbench.workloads.agent.calls;

import java.util.Locale;

/** The kinds of timer service that are recorded. Each prints as its name in a trace. */
public enum Facility {
  JDK_EXECUTOR,
  JDK_EXECUTOR_REMOVING,
  JDK_FORK_JOIN_POOL,
  COMPLETABLE_FUTURE,
  JDK_TIMER,
  NETTY_WHEEL_TIMER,
  NETTY_EVENT_LOOP,
  KAFKA_SYSTEM_TIMER;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
