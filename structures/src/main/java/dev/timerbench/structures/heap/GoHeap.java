package dev.timerbench.structures.heap;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.AbstractTimerQueue;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The timers of Go 1.23 and later: a lazy 4-ary heap per shard. One thread drives all shards, and a
 * timer's id picks its shard, where Go uses the caller's processor. A start makes a new timer, as
 * {@code time.AfterFunc} does, so it costs the same whichever timer had the id before.
 */
public final class GoHeap extends AbstractTimerQueue implements Inspectable {
  private static final Option<Integer> SHARDS =
      Option.number("shards", 1, 1024, "how many heaps share the timers; by default 1");
  private static final Option<Boolean> REUSE = Option.choice(
      "reuse",
      List.of(true, false),
      "start a stopped id's timer again, as Reset does, and not a new one; by default false");

  public static final StructureType TYPE = new Design(
      "go-heap",
      Family.HEAP,
      "Go 1.23+: a 4-ary heap per shard, with lazy stop and reset",
      List.of(SHARDS, REUSE),
      settings -> Guarantees.exact(shardCount(settings) == 1 ? Order.DEADLINE : Order.NONE),
      GoHeap::new);

  private final GoShard[] shards;

  /** The shard that the pass under way is checking, or the number of shards if none is left. */
  private int checking;

  private GoHeap(Settings settings) {
    super(settings);
    shards = new GoShard[shardCount(settings)];
    boolean reuse = settings.get(REUSE).orElse(false);
    Arrays.setAll(shards, shard -> new GoShard(shareOf(settings.timers()), reuse, probe));
  }

  private static int shardCount(Settings settings) {
    return settings.get(SHARDS).orElse(1);
  }

  @Override
  protected boolean arm(int id, long deadline) {
    int local = localId(id);
    return shards[id - local * shards.length].modify(local, deadline);
  }

  @Override
  protected boolean disarm(int id) {
    int local = localId(id);
    return shards[id - local * shards.length].stop(local);
  }

  @Override
  protected void beginPass(long from, long to) {
    checkFrom(0, to);
  }

  @Override
  protected int pollDue(long now) {
    while (checking < shards.length) {
      int local = shards[checking].run(now);
      if (local >= 0) {
        return local * shards.length + checking;
      }
      checkFrom(checking + 1, now);
    }
    return NONE;
  }

  @Override
  protected long earliest() {
    long earliest = NEVER;
    for (GoShard shard : shards) {
      earliest = Math.min(earliest, shard.wakeTime());
    }
    return earliest;
  }

  @Override
  protected void grow(int capacity) {
    for (GoShard shard : shards) {
      shard.grow(shareOf(capacity));
    }
  }

  @Override
  public List<Part> parts() {
    return IntStream.range(0, shards.length)
        .mapToObj(shard -> shards[shard].part(local -> local * shards.length + shard))
        .toList();
  }

  GoShard shard(int index) {
    return shards[index];
  }

  private void checkFrom(int shard, long now) {
    checking = shard;
    while (checking < shards.length && !shards[checking].beginCheck(now)) {
      checking++;
    }
  }

  private int localId(int id) {
    return shards.length == 1 ? id : id / shards.length;
  }

  private int shareOf(int capacity) {
    return (capacity + shards.length - 1) / shards.length;
  }
}
