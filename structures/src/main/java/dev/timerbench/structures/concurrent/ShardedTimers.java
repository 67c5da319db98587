package dev.timerbench.structures.concurrent;

import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Thread-safe timers over any structure. It owns no thread and reads no clock: each worker
 * {@link #join joins}, starts alarms in its shard and runs that shard's due alarms between jobs.
 * With nothing to do, it {@link #runDue runs everybody's} and sleeps until {@link #nextWakeup}.
 */
public final class ShardedTimers {
  private final Sharding sharding;
  private final Supplier<TimerShard> newShard;
  private final List<TimerShard> shards = new CopyOnWriteArrayList<>();
  private int nextShared;
  private boolean shutDown;

  /** The last shard, if its thread has left: there was nobody to hand its alarms to. */
  private @Nullable TimerShard unowned;

  /**
   * Creates a set with no alarms.
   *
   * @param timers how many alarms each shard makes room for at first
   * @param longestDelay the longest delay expected, in ticks; longer ones are accepted too
   */
  public ShardedTimers(Sharding sharding, Spec structure, int timers, long longestDelay) {
    if (timers < 0 || timers > AlarmTable.LIMIT) {
      throw new IllegalArgumentException(
          "timers must be from 0 to " + AlarmTable.LIMIT + ", not " + timers);
    }
    this.sharding = sharding;
    newShard =
        () -> new TimerShard(new AlarmQueue(structure, timers, longestDelay, 1, TimerQueue.NEVER));
    unowned = newShard.get();
    shards.add(unowned);
  }

  /**
   * Returns the shard for a new worker.
   *
   * @throws IllegalStateException after a shutdown
   */
  public synchronized TimerShard join() {
    if (shutDown) {
      throw new IllegalStateException("these timers have been shut down");
    }
    TimerShard shard = unowned;
    unowned = null;
    if (shard == null && shards.size() < sharding.maxShards()) {
      shard = newShard.get();
      shards.add(shard);
    } else if (shard == null) {
      shard = shards.get(nextShared);
      nextShared = (nextShared + 1) % shards.size();
    }
    return shard;
  }

  /** Says that a worker is gone. A shard that was its alone hands its alarms to another. */
  public synchronized void leave(TimerShard shard) {
    if (sharding != Sharding.PER_THREAD || shutDown || !shards.contains(shard)) {
      return;
    }
    if (shards.size() == 1) {
      unowned = shard;
    } else {
      shard.handOver(shards.get(shards.getFirst() == shard ? 1 : 0));
      shards.remove(shard);
    }
  }

  /**
   * Fires the due alarms of every shard on the calling thread, and moves none, as Go does when it
   * steals timers. An alarm that is being handed over may have to wait for the next call.
   *
   * @return how many fired
   */
  public int runDue(long now) {

    int fired = 0;
    for (TimerShard shard : shards) {
      fired += shard.runDue(now);
    }
    return fired;
  }

  /** Returns, without locking, a tick that is not after the first firing in any shard. */
  public long nextWakeup() {
    return TimerShard.earliestWakeup(shards);
  }

  /** Refuses further starts, and stops and returns the pending alarms. */
  public synchronized List<Alarm> shutdown() {
    shutDown = true;
    List<Alarm> pending = new ArrayList<>();
    shards.forEach(shard -> pending.addAll(shard.drain()));
    return pending;
  }
}
