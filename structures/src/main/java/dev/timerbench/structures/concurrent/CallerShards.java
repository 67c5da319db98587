package dev.timerbench.structures.concurrent;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the shard of each thread that calls a service. Such threads come and go without notice. */
final class CallerShards {
  private final ShardedTimers timers;
  private final Map<Thread, TimerShard> owned = new HashMap<>();

  // Each service has its own shards, so this cannot be static.
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<TimerShard> current;

  CallerShards(ShardedTimers timers, Sharding sharding) {
    this.timers = timers;
    current = ThreadLocal.withInitial(
        sharding == Sharding.PER_THREAD ? () -> ownedBy(Thread.currentThread()) : timers::join);
  }

  TimerShard current() {
    return current.get();
  }

  /**
   * A thread may ask twice, as some pools wipe their thread-locals. A new thread takes over the
   * fullest shard whose thread has ended, so that the fewest alarms have to move.
   */
  synchronized TimerShard ownedBy(Thread caller) {
    TimerShard shard = owned.get(caller);
    if (shard == null) {
      List<TimerShard> orphans = takeOrphans();
      shard =
          orphans.stream().max(Comparator.comparingInt(TimerShard::size)).orElseGet(timers::join);
      orphans.remove(shard);
      orphans.forEach(timers::leave);
      owned.put(caller, shard);
    }
    return shard;
  }

  private List<TimerShard> takeOrphans() {
    List<TimerShard> orphans = new ArrayList<>();
    for (Thread owner : List.copyOf(owned.keySet())) {
      if (!owner.isAlive()) {
        orphans.add(requireNonNull(owned.remove(owner)));
      }
    }
    return orphans;
  }
}
