package dev.timerbench.workloads.generated;

import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Ops;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.util.MathArrays;

/**
 * Turns a workload into a tape: it samples each kind's lives, divides them among tracks, writes
 * those, and checks the result against the workload.
 */
public final class Generator {
  public static final int MAX_TIMERS = 20_000_000;

  private static final int HEAP_BYTES_PER_OPERATION = 32;

  // With Clock.EVERY_TICK, a lap may last MAX_LAP_TICKS, plus MAX_TICKS_PER_EVENT for each event.
  private static final long MAX_LAP_TICKS = 1 << 26;
  private static final long MAX_TICKS_PER_EVENT = 1000;

  private Generator() {}

  /**
   * Generates a tape.
   *
   * @param extraRest the most ticks by which a structure may fire late, besides a share of the
   *     delay
   * @throws TapeTooLargeException if it would pass a limit on size
   * @throws TapeMismatchException if it does not come out as the workload says
   */
  public static Tape generate(Workload workload, int timers, long extraRest, long seed) {
    return generate(
        size -> TapePlan.of(SteadyState.of(workload, size, seed), extraRest), timers, seed);
  }

  /** As above, but with a single track, however long that has to be. */
  public static Tape generateOneTrack(Workload workload, int timers, long seed) {
    return generate(size -> TapePlan.oneTrack(SteadyState.of(workload, size, seed)), timers, seed);
  }

  /** Returns about what mean delay, in ticks, a workload's events per tick lead to. */
  public static double meanDelay(Workload workload, int timers, long seed) {
    SteadyState stated = SteadyState.unstretched(workload, timers, seed);
    return stated.meanDelay() * stated.stretchForRate();
  }

  /** Returns whether a workload's times can be stretched to give its events per tick. */
  public static boolean reachesRate(Workload workload, int timers, long seed) {
    double rate = SteadyState.of(workload, timers, seed).eventsPerTick();
    return Math.abs(rate / workload.eventsPerTick() - 1) <= TapeAudit.TOLERANCE;
  }

  private static Tape generate(IntFunction<TapePlan> planner, int timers, long seed) {
    Bounds.check("timers", timers, 1, MAX_TIMERS);
    TapePlan plan;
    try {
      plan = planner.apply(timers);
    } catch (OutOfMemoryError e) {
      throw new TapeTooLargeException(TapeTooLargeException.HEAP);
    }
    if (!plan.fits(TapePlan.MAX_OPERATIONS)) {
      throw new TapeTooLargeException("its tape or its owners would take too much memory; "
          + largestFit(planner, timers, TapePlan.MAX_OPERATIONS));
    }
    double lapTicks = (double) plan.lapTicks();
    if (plan.state().workload.clock() == Clock.EVERY_TICK
        && lapTicks
            > MAX_LAP_TICKS + MAX_TICKS_PER_EVENT * lapTicks * plan.state().eventsPerTick()) {
      throw new TapeTooLargeException("too many ticks pass between events for a clock that stops"
          + " at each; use clock = \"wakeup\", a coarser tick or more timers");
    }
    try {
      return write(plan, new MersenneTwister(seed));
    } catch (OutOfMemoryError e) {
      double room = (double) Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_OPERATION;
      throw new TapeTooLargeException(TapeTooLargeException.HEAP + "; in this one, "
          + largestFit(planner, timers, Math.min(room, 0.8 * plan.operations())));
    }
  }

  /** Bisects the sizes that have two significant digits. */
  private static String largestFit(IntFunction<TapePlan> planner, int tooMany, double operations) {
    int[] sizes = IntStream.iterate(
            0,
            size -> size < tooMany,
            size -> size + (size < 100 ? 1 : (int) Math.pow(10, (int) Math.log10(size) - 1)))
        .toArray();
    int low = 0;
    for (int high = sizes.length; high - low > 1; ) {
      int middle = (low + high) / 2;
      if (planner.apply(sizes[middle]).fits(operations)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low == 0
        ? "no number of timers would fit"
        : String.format(Locale.ROOT, "up to %,d timers would fit", sizes[low]);
  }

  private static Tape write(TapePlan plan, RandomGenerator random) {
    SteadyState state = plan.state();
    List<TrackWriter> writers = new ArrayList<>();
    plan.tracks()
        .forEach(track -> writers.add(new TrackWriter(track, state, plan.extraRest(), random)));
    writers.removeIf(writer -> writer.ids() == 0);
    int[] kinds = writers.stream().flatMapToInt(TrackWriter::kinds).toArray();

    // Ids come out of the pools by kind and in order of time; in a program they are scattered.
    int[] shuffledIds = MathArrays.natural(kinds.length);
    MathArrays.shuffle(shuffledIds, random);
    int[] kindOfId = new int[kinds.length];
    for (int id = 0; id < kinds.length; id++) {
      kindOfId[shuffledIds[id]] = kinds[id];
    }

    PreludeWriter pending = new PreludeWriter(state.timers, kinds.length, state.longestDelay());
    List<Track> tracks = new ArrayList<>();
    for (int used = 0; !writers.isEmpty(); used += writers.remove(0).ids()) {
      int first = used;
      tracks.add(writers.getFirst().write(id -> shuffledIds[first + id], pending));
    }
    Ops prelude = pending.write(tracks.getFirst().ops());

    TapeAudit audit = new TapeAudit(prelude, tracks, kindOfId, state.kinds.size());
    audit.check(state);
    return new Tape(
        prelude,
        tracks,
        audit.lap(plan.lapTicks()),
        state.workload.clock(),
        kinds.length,
        state.longestDelay(),
        state.workload.ownerBytesOr(0));
  }
}
