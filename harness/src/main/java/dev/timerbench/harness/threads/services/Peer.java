package dev.timerbench.harness.threads.services;

import java.util.Locale;

/** The timer services that Java programs run today. Each prints as its name in results. */
public enum Peer implements Service.Opener {
  JDK_EXECUTOR,
  JDK_EXECUTOR_REMOVING,
  JDK_TIMER,
  NETTY_WHEEL_TIMER,
  KAFKA_SYSTEM_TIMER;

  @Override
  public Service<?> open(int longestDelayMs, Accounts accounts) {
    return switch (this) {
      case JDK_EXECUTOR -> new JdkExecutor(false, accounts);
      case JDK_EXECUTOR_REMOVING -> new JdkExecutor(true, accounts);
      case JDK_TIMER -> new JdkTimer(accounts);
      case NETTY_WHEEL_TIMER -> new NettyTimer(longestDelayMs, accounts);
      case KAFKA_SYSTEM_TIMER -> new KafkaTimer(accounts);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
