package dev.timerbench.structures.concurrent;

import java.util.concurrent.atomic.AtomicInteger;

/** An alarm that keeps account of its starts and of how each ended. */
final class CountedAlarm extends Alarm {
  final AtomicInteger started = new AtomicInteger();
  final AtomicInteger fired = new AtomicInteger();
  final AtomicInteger stopped = new AtomicInteger();

  @Override
  protected void fire() {
    fired.incrementAndGet();
  }

  void startIn(TimerShard shard, long now, long deadline) {
    if (!shard.start(this, now, deadline)) {
      started.incrementAndGet();
    }
  }

  void countedStop() {
    if (stop()) {
      stopped.incrementAndGet();
    }
  }

  static void shutDown(ShardedTimers timers) {
    for (Alarm alarm : timers.shutdown()) {
      ((CountedAlarm) alarm).stopped.incrementAndGet();
    }
  }

  /** Returns the starts that have not ended; it is negative if one ended twice. */
  int unsettled() {
    return started.get() - fired.get() - stopped.get();
  }
}
