package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import java.util.Arrays;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.util.MathArrays;

/**
 * Turns a workload into a tape that holds exactly the stated number of timers on every tick, also
 * where one lap meets the next.
 *
 * <p>Timers' lives are laid end to end in one long line, which is then wound round the lap once per
 * pending timer. So starts are staggered, and only the very last life has to be cut to fit.
 */
public final class Generator {
  public static final int MAX_TIMERS = 20_000_000;

  /** Few timers cannot reach a high rate of events; delays shrink no further than this mean. */
  private static final double LEAST_MEAN_DELAY = 4;

  private static final int SAMPLE_LIVES = 10_000;

  // A mark is (tick, phase, life) in one long, so that sorting puts a lap in order.
  private static final int RELEASE = 0;
  private static final int STOP = 1;
  private static final int ARM = 2;
  private static final int PHASE_BITS = 2;

  private final Lives line;
  private final long lapTicks;
  private final int lifeBits;
  private final long[] marks;
  private int markCount;

  // By life.
  private final long[] delays;
  private final long[] heldUntil;
  private final int[] ids;

  private final IdPool pool;

  /** The last arming in the lap of each timer that is pending at its end. */
  private final long[] preludeMarks;

  private int preludeLength;
  private int lapLength;
  private long longestDelay;
  private long expiries;
  private long events;

  private Generator(Lives line, LapShape shape, int timers) {
    this.line = line;
    lapTicks = shape.ticks();
    lifeBits = Integer.SIZE - Integer.numberOfLeadingZeros(shape.lives());
    if (Long.numberOfLeadingZeros(lapTicks) <= lifeBits + PHASE_BITS) {
      throw new TapeTooLargeException(
          "a lap of " + lapTicks + " ticks is too long; use a coarser tick");
    }
    marks = new long[shape.marks()];
    delays = new long[shape.lives()];
    heldUntil = new long[shape.lives()];
    ids = new int[shape.lives()];
    pool = new IdPool(lapTicks);
    preludeMarks = new long[timers];
  }

  /**
   * Generates a tape.
   *
   * @param extraRest the most ticks by which a structure may fire late, besides a share of the
   *     delay
   * @throws TapeTooLargeException if a lap would pass the limits on operations or ticks
   */
  public static Tape generate(Workload workload, int timers, long extraRest, long seed) {
    Bounds.check("timers", timers, 1, MAX_TIMERS);
    double stretch = stretch(workload, timers, seed);
    LapShape shape =
        LapShape.of(new Lives(workload, stretch, seed), timers, workload.burst(), extraRest);
    Generator generator = new Generator(new Lives(workload, stretch, seed), shape, timers);
    generator.wind(timers, extraRest);
    return generator.record(workload.clock(), seed);
  }

  /** Returns the mean delay in ticks that a tape would have, from a sample. */
  public static double meanDelay(Workload workload, int timers, long seed) {
    Lives sample = new Lives(workload, stretch(workload, timers, seed), seed);
    double delays = 0;
    for (int i = 0; i < SAMPLE_LIVES; i++) {
      sample.next();
      delays += (double) sample.delay;
    }
    return delays / SAMPLE_LIVES;
  }

  /** Returns whether this many timers are enough for a workload's events per tick. */
  public static boolean reachesRate(Workload workload, int timers, long seed) {
    return stretch(workload, timers, seed) > stretch(workload, 0, seed);
  }

  /** By Little's law, timers = rate of starts * mean life. */
  private static double stretch(Workload workload, int timers, long seed) {
    if (workload.eventsPerTick() == 0) {
      return 1;
    }

    Lives sample = new Lives(workload, 1, seed);
    double events = 0;
    double delays = 0;
    for (int i = 0; i < SAMPLE_LIVES; i++) {
      sample.next();
      events += sample.events();
      delays += (double) sample.delay;
    }
    return Math.max(
        timers * events / (workload.eventsPerTick() * (double) sample.end),
        LEAST_MEAN_DELAY * SAMPLE_LIVES / delays);
  }

  private void wind(int timers, long extraRest) {
    for (int life = 0; life < ids.length; life++) {
      line.next();
      line.cutAt(timers * lapTicks);
      long origin = line.start() - line.start() % lapTicks;
      long end = line.end - origin;
      delays[life] = line.delay;
      heldUntil[life] = end + Tape.rest(line.end - line.start(), extraRest);
      ids[life] = heldUntil[life] >= lapTicks ? pool.reserve(line.start() - origin) : -1;
      long lastArming = 0;
      for (int arm = 0; arm < line.arms; arm++) {
        long time = line.armTimes[arm] - origin;
        mark(time, ARM, life);
        lastArming = time < lapTicks ? time : lastArming;
      }
      if (line.stopped) {
        mark(end, STOP, life);
      } else {
        expiries++;
      }
      mark(heldUntil[life], RELEASE, life);
      events += line.events();
      if (end > lapTicks || (end == lapTicks && line.stopped)) {
        preludeMarks[preludeLength++] = markOf(lastArming, ARM, life);
      }
    }
    Arrays.parallelSort(marks, 0, markCount);
    Arrays.parallelSort(preludeMarks, 0, preludeLength);
  }

  private void mark(long time, int phase, int life) {
    marks[markCount++] = markOf(time < lapTicks ? time : time - lapTicks, phase, life);
  }

  private long markOf(long tick, int phase, int life) {
    return ((tick << PHASE_BITS) | phase) << lifeBits | life;
  }

  private Tape record(Clock clock, long seed) {
    assignIds();
    // Ids come out of the pool in order of time; in a running system they are scattered.
    int[] scattered = MathArrays.natural(pool.ids());
    MathArrays.shuffle(scattered, new MersenneTwister(seed));
    Ops prelude =
        ops(preludeMarks, preludeLength, tick(preludeMarks[0]), scattered, 2 * preludeLength);
    Ops lap = ops(marks, markCount, 0, scattered, lapLength);
    return new Tape(prelude, lap, clock, pool.ids(), longestDelay, expiries, events);
  }

  /** Returns the operations of some sorted marks, from a tick to the end of the lap. */
  private Ops ops(long[] sorted, int count, long from, int[] scattered, int expectedLength) {
    Ops.Builder ops = new Ops.Builder(expectedLength);
    long now = from;
    for (int i = 0; i < count; i++) {
      long mark = sorted[i];
      if (phase(mark) == RELEASE) {
        continue;
      }
      ops.waitFor(tick(mark) - now);
      now = tick(mark);
      int id = scattered[ids[life(mark)]];
      if (phase(mark) == STOP) {
        ops.stop(id);
      } else {
        long delay = line.deadline(now, delays[life(mark)]) - now;
        longestDelay = Math.max(longestDelay, delay);
        ops.arm(id, delay);
      }
    }
    ops.waitFor(lapTicks - now);
    return ops.build();
  }

  /** Also counts the lap's operations, so that a large one is built without copying. */
  private void assignIds() {
    long now = 0;
    lapLength = 1;
    for (int i = 0; i < markCount; i++) {
      int life = life(marks[i]);
      if (phase(marks[i]) == RELEASE) {
        pool.release(ids[life]);
        continue;
      }
      if (ids[life] < 0) {
        ids[life] = pool.take(heldUntil[life]);
      }
      lapLength += tick(marks[i]) > now ? 2 : 1;
      now = tick(marks[i]);
    }
  }

  private long tick(long mark) {
    return mark >>> (lifeBits + PHASE_BITS);
  }

  private int phase(long mark) {
    return (int) (mark >>> lifeBits) & ((1 << PHASE_BITS) - 1);
  }

  private int life(long mark) {
    return (int) mark & ((1 << lifeBits) - 1);
  }
}
