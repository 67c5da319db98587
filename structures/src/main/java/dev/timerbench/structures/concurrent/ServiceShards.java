package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * A service's shards, whose unit of time is the nanosecond. A caller's thread id picks its shard,
 * so the service keeps nothing for a thread and a thread keeps nothing of the service.
 */
final class ServiceShards {
  private static final int MOST_SHARDS = 64;
  private static final long USUAL_DELAY_TICKS = 60_000;
  private static final long TRIM_EVERY_NS = TimeUnit.SECONDS.toNanos(1);

  /** An alarm with a copy of its deadline, which a reset could change during a sort. */
  private record Dated(long deadline, Alarm alarm) implements Comparable<Dated> {
    @Override
    public int compareTo(Dated other) {
      return Long.compare(deadline, other.deadline);
    }
  }

  private final TimerShard[] shards;
  final long tickNs;

  ServiceShards(Spec structure, Sharding sharding, long tickNs) {
    this.tickNs = tickNs;
    // A power of two, with at least two for each core so that running threads seldom meet.
    int forCores = Integer.highestOneBit(4 * Runtime.getRuntime().availableProcessors() - 1);
    shards = new TimerShard[Math.min(sharding.maxShards(), Math.min(forCores, MOST_SHARDS))];
    long ticksPerTrim = Math.ceilDiv(TRIM_EVERY_NS, tickNs);
    Arrays.setAll(
        shards,
        _ -> new TimerShard(new AlarmQueue(structure, 0, USUAL_DELAY_TICKS, tickNs, ticksPerTrim)));
  }

  TimerShard current() {
    return shards[(int) Thread.currentThread().threadId() & (shards.length - 1)];
  }

  long nextWakeup() {
    long earliest = TimerQueue.NEVER;
    for (TimerShard shard : shards) {
      earliest = Math.min(earliest, shard.nextWakeup());
    }
    return earliest;
  }

  /** Adds the due alarms to an empty list, in order of deadline. */
  void takeDue(long nowNs, List<Alarm> taken) {
    for (TimerShard shard : shards) {
      if (shard.nextWakeup() <= nowNs / tickNs) {
        shard.takeDue(nowNs, taken);
      }
    }
    if (taken.size() > 1) {
      Dated[] sorted = new Dated[taken.size()];
      Arrays.setAll(sorted, i -> new Dated(taken.get(i).deadline, taken.get(i)));
      Arrays.sort(sorted);
      for (int i = 0; i < sorted.length; i++) {
        taken.set(i, sorted[i].alarm);
      }
    }
  }

  void endShortSleep() {
    for (TimerShard shard : shards) {
      shard.endShortSleep();
    }
  }

  boolean isEmpty() {
    for (TimerShard shard : shards) {
      if (!shard.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the alarms that a method of the shards gives. */
  List<Alarm> collect(Function<TimerShard, List<Alarm>> method) {
    List<Alarm> alarms = new ArrayList<>();
    for (TimerShard shard : shards) {
      alarms.addAll(method.apply(shard));
    }
    return alarms;
  }
}
