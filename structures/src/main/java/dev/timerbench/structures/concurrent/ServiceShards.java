package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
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

  private final List<TimerShard> shards;
  final long tickNs;

  ServiceShards(Spec structure, Sharding sharding, long tickNs) {
    this.tickNs = tickNs;
    // A power of two, with at least two for each core so that running threads seldom meet.
    int forCores = Integer.highestOneBit(4 * Runtime.getRuntime().availableProcessors() - 1);
    int count = Math.min(sharding.maxShards(), Math.min(forCores, MOST_SHARDS));
    long ticksPerTrim = Math.ceilDiv(TRIM_EVERY_NS, tickNs);
    TimerShard[] made = new TimerShard[count];
    Arrays.setAll(
        made,
        _ -> new TimerShard(new AlarmQueue(structure, 0, USUAL_DELAY_TICKS, tickNs, ticksPerTrim)));
    shards = List.of(made);
  }

  TimerShard current() {
    return shards.get((int) Thread.currentThread().threadId() & (shards.size() - 1));
  }

  long nextWakeup() {
    return TimerShard.earliestWakeup(shards);
  }

  /** Adds the due alarms to an empty list, in order of deadline. */
  void takeDue(long nowNs, List<Alarm> taken) {
    for (TimerShard shard : shards) {
      shard.takeDue(nowNs, taken);
    }
    if (taken.size() > 1) {
      sortByDeadline(taken, nowNs);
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

  /**
   * Sorts numbers that each hold how overdue an alarm is, above its place in the list. That is
   * quicker than a comparator, which a reset during the sort could also contradict.
   */
  private static void sortByDeadline(List<Alarm> alarms, long nowNs) {
    Alarm[] unsorted = alarms.toArray(new Alarm[alarms.size()]);
    int placeBits = Integer.SIZE - Integer.numberOfLeadingZeros(unsorted.length);
    // Over an hour for a million alarms, and far more for fewer.
    long mostNs = Long.MAX_VALUE >> placeBits;
    long[] keys = new long[unsorted.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = (Math.clamp(unsorted[i].deadline - nowNs, -mostNs, mostNs) << placeBits) | i;
    }
    Arrays.sort(keys);
    for (int i = 0; i < keys.length; i++) {
      alarms.set(i, unsorted[(int) (keys[i] & ((1L << placeBits) - 1))]);
    }
  }
}
