package dev.timerbench.structures.wheel;

import static dev.timerbench.structures.wheel.LinuxBuckets.TOP;

import dev.timerbench.structures.Family;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Guarantees.Order;
import dev.timerbench.structures.Probe.Work;
import dev.timerbench.structures.Settings;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.core.Design;
import dev.timerbench.structures.core.Inspectable;
import dev.timerbench.structures.core.Part;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The wheel of Linux 4.8 and later. It never cascades: a timer stays in the bucket that its delay
 * picked and fires with that bucket, from one tick to 8/63 of its delay late. Everything is O(1).
 *
 * <p>The kernel fires a timer early if it lies past the last level. This model re-queues it there.
 */
public final class LinuxWheel extends DeadlineWheel implements Inspectable {
  public static final StructureType TYPE = new Design(
      "linux-wheel",
      Family.WHEEL,
      "Linux 4.8+: nine levels that round deadlines up and never cascade",
      List.of(),
      settings -> new Guarantees(Guarantees.UNBOUNDED, 0, 1, 8.0 / 63, Order.NONE),
      LinuxWheel::new);

  /** A list, not a bucket: the timers past the cutoff that a pass has yet to re-queue. */
  private static final int REQUEUE = LinuxBuckets.BUCKETS;

  private short[] buckets;

  /** The kernel's {@code clk}: the earliest tick that can still be collected. */
  private long clock;

  /** A lower bound on the earliest bucket expiry. As in the kernel, only a pass raises it. */
  private long nextExpiry = NEVER;

  private LinuxWheel(Settings settings) {
    super(settings, REQUEUE + 1, Guarantees.UNBOUNDED);
    buckets = new short[settings.timers()];
  }

  @Override
  protected boolean arm(int id, long deadline) {
    if (lists.isLinked(id) && keepsBucket(id, deadline)) {
      probe.count(Work.ENTRY_WRITTEN, 1);
      deadlines[id] = deadline;
      return true;
    }
    return super.arm(id, deadline);
  }

  /**
   * As in the kernel, a reset to the same deadline or the same bucket does not move the timer. The
   * second does not apply past the deadline, when the bucket may have been collected.
   */
  private boolean keepsBucket(int id, long deadline) {
    long old = deadlines[id];
    if (old == deadline) {
      return true;
    }
    int level = LinuxBuckets.level(deadline, clock);
    return LinuxBuckets.index(LinuxBuckets.expiry(deadline, clock, level), level) == buckets[id]
        && old > now()
        && Math.max(old, deadline) != NEVER;
  }

  @Override
  void place(int id, long deadline) {
    enqueue(id, LinuxBuckets.level(deadline, clock));
  }

  private void enqueue(int id, int level) {
    long expiry = LinuxBuckets.expiry(deadlines[id], clock, level);
    // A bucket that comes up after the last tick is never collected.
    int bucket = expiry == NEVER ? neverList : LinuxBuckets.index(expiry, level);
    probe.placed(id, level, bucket % 64);
    lists.addFirst(bucket, id);
    occupied.set(bucket);
    buckets[id] = (short) bucket;
    nextExpiry = Math.min(nextExpiry, expiry);
  }

  @Override
  protected void beginPass(long from, long to) {
    while (nextExpiry <= to) {
      collect(nextExpiry, to);
      clock = nextExpiry + 1;
      nextExpiry = firstExpiryFrom(clock);
    }
    clock = Math.max(clock, to);
    // Re-queueing once, at the end, keeps the cost of a jump independent of its length.
    for (int id; (id = lists.first(REQUEUE)) >= 0; ) {
      probe.count(Work.MIGRATION, 1);
      lists.remove(id);
      enqueue(id, TOP);
    }
  }

  /** Collects the bucket of each level whose granule divides the tick, coarsest first. */
  private void collect(long tick, long now) {
    for (int level = Math.min(TOP, Long.numberOfTrailingZeros(tick) / 3); level >= 0; level--) {
      int bucket = LinuxBuckets.index(tick, level);
      if (level == TOP) {
        setAsideEarly(bucket, now);
      }
      if (occupied.get(bucket)) {
        expireSlot(bucket);
      }
    }
  }

  private void setAsideEarly(int bucket, long now) {
    for (int id = lists.first(bucket), next; id >= 0; id = next) {
      next = lists.next(id);
      if (LinuxBuckets.granuleAfter(deadlines[id], TOP) > now) {
        unlink(id);
        lists.addLast(REQUEUE, id);
      }
    }
  }

  private long firstExpiryFrom(long tick) {
    long first = NEVER;
    for (int level = 0; level <= TOP; level++) {
      long granule = LinuxBuckets.granuleAfter(tick - 1, level);
      if (first <= granule) {
        break;
      }
      int shift = LinuxBuckets.shift(level);
      long ahead = Long.rotateRight(occupied.word(level), (int) (granule >>> shift));
      if (ahead != 0) {
        first = Math.min(first, granule + ((long) Long.numberOfTrailingZeros(ahead) << shift));
      }
    }
    return first;
  }

  @Override
  long nextVisit() {
    return firstExpiryFrom(now() + 1);
  }

  @Override
  protected void grow(int capacity) {
    super.grow(capacity);
    buckets = Arrays.copyOf(buckets, capacity);
  }

  @Override
  public List<Part> parts() {
    return IntStream.rangeClosed(0, TOP)
        .mapToObj(level -> part(64 * level, 64, 1L << LinuxBuckets.shift(level)))
        .toList();
  }
}
