package dev.timerbench.harness.experiment.services;

import java.util.Locale;

/** The timer services that Java programs run today. Each prints as its name in results. */
public enum PeerService {
  JDK_EXECUTOR,
  JDK_EXECUTOR_REMOVING,
  JDK_TIMER,
  NETTY_WHEEL_TIMER,
  KAFKA_SYSTEM_TIMER;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
