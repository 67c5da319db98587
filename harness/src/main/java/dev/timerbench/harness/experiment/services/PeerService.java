package dev.timerbench.harness.experiment.services;

import dev.timerbench.structures.core.Ticks;
import io.netty.util.HashedWheelTimer;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The timer services that Java programs run today. Each prints as its name in results. */
public enum PeerService {
  JDK_EXECUTOR,
  JDK_EXECUTOR_REMOVING,
  JDK_FORK_JOIN_POOL,
  COMPLETABLE_FUTURE,
  NETTY_EVENT_LOOP,
  JDK_TIMER,
  NETTY_WHEEL_TIMER,
  KAFKA_SYSTEM_TIMER;

  private static final int MOST_SLOTS = 1 << 16;

  Service.Opener opener(@Nullable WheelSize wheel) {
    return (longestDelayMs, audit) -> switch (this) {
      case JDK_EXECUTOR, JDK_EXECUTOR_REMOVING -> {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1);
        executor.setRemoveOnCancelPolicy(this == JDK_EXECUTOR_REMOVING);
        yield new ExecutorAdapter(executor, audit);
      }
      case JDK_FORK_JOIN_POOL -> new ExecutorAdapter(new ForkJoinPool(1), audit);
      case COMPLETABLE_FUTURE -> new FutureTimeoutAdapter(null, audit);
      case NETTY_EVENT_LOOP -> EventLoopAdapter.open(audit);
      case JDK_TIMER -> new JdkTimerAdapter(audit);
      case NETTY_WHEEL_TIMER -> {
        // A wheel that spans the longest delay visits each timer once.
        WheelSize size = wheel != null
            ? wheel
            : new WheelSize(Ticks.slotsFor(longestDelayMs + 2L, MOST_SLOTS), 1);
        yield new NettyTimerAdapter(
            new HashedWheelTimer(size.tickMs(), TimeUnit.MILLISECONDS, size.slots()), audit);
      }
      case KAFKA_SYSTEM_TIMER -> new KafkaTimerAdapter(audit);
    };
  }

  /** Returns the interface of ours that this peer's users would change to. */
  public OwnInterface replacement() {
    return switch (this) {
      case COMPLETABLE_FUTURE -> OwnInterface.OR_TIMEOUT;
      case NETTY_WHEEL_TIMER -> OwnInterface.NETTY_TIMER;
      case KAFKA_SYSTEM_TIMER -> OwnInterface.SERVICE;
      default -> OwnInterface.EXECUTOR;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
