package dev.timerbench.harness.experiment.tape.measure;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.experiment.tape.play.FiringCallback;
import dev.timerbench.harness.experiment.tape.play.Owners;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.experiment.tape.play.Position;
import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.Violation;
import dev.timerbench.workloads.Tape;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays laps at full speed, and checks their totals. A lap is a circle, so it may begin anywhere.
 */
final class TimedLaps {
  private static final int WARM_UP_OPS = 4096;

  /** More than it takes for HotSpot to optimise the loop. */
  private static final int OPS_TO_COMPILE = 200_000;

  /** A call is long enough that neither reading the clock nor the check of a lap shows in it. */
  private static final long EVENTS_PER_CALL = 20_000;

  /** With two more for each id, this brings back all that fits in the caches. */
  private static final int LEAD_IN_OPS = 1 << 17;

  // A slow structure has missed the cache often enough long before that.
  private static final Duration LEAD_IN_TIME = Duration.ofMillis(2);
  private static final int LEAD_IN_NS_PER_ID = 100;

  // The stopwatch is compiled on so many operations, unless the structure is too slow for that to
  // matter.
  private static final int STOPWATCH_WARM_UP_OPS = 1 << 15;
  private static final Duration LONGEST_STOPWATCH_WARM_UP = Duration.ofMillis(50);

  /** A lap may have too few advances to give the floor by itself. */
  private static final int FIRST_FLOOR_READINGS = 200;

  private static final int FIRST_LAP_STEPS = 64;

  private final Tape tape;
  private final Position position;
  private final TimerQueue queue;
  private final @Nullable Guarantees guarantees;
  private final FiringCallback firings;
  private final Player player;
  private final int laps;
  private final int firstSize;
  private final CallTimes callTimes = new CallTimes();
  private @Nullable Player callByCall;
  private long firstLapFired;
  private long firstLapIdSum;

  /** Goes on from a position. The floor has no guarantees. */
  TimedLaps(
      Tape tape,
      Position position,
      TimerQueue queue,
      @Nullable Guarantees guarantees,
      @Nullable Owners owners) {
    this.tape = tape;
    this.queue = queue;
    this.guarantees = guarantees;
    this.position = position;
    this.firings = new FiringCallback(owners);
    this.player = Player.timed(queue, position, firings);
    this.laps = lapsPerCall(tape);
    this.firstSize = queue.size();
  }

  static TimedLaps floor(Tape tape, @Nullable Owners owners) {
    Position start = new Position(tape.tracks(), tape.clock(), 0);
    return new TimedLaps(tape, start, new FloorQueue(tape), null, owners);
  }

  private static int lapsPerCall(Tape tape) {
    double events =
        tape.clock().work((double) tape.lap().events(), (double) tape.lap().ticks());
    return (int) Math.max(1, EVENTS_PER_CALL / events);
  }

  /** Plays what the check left of the first lap, whose firings later laps must repeat. */
  void finishFirstLap(long ticks, FiringCallback checked, Runnable progress) {
    for (long end = queue.now() + ticks; queue.now() < end; progress.run()) {
      player.playFor(Math.min(ticks / FIRST_LAP_STEPS + 1, end - queue.now()));
    }
    firstLapFired = checked.count() + firings.count();
    firstLapIdSum = checked.idSum() + firings.idSum();
  }

  TimerQueue queue() {
    return queue;
  }

  /** Gets the stopwatch compiled, for {@link #timeEachCall}. */
  void warmUpStopwatch() {
    Stopwatch.profileOnManyClasses(callTimes);
    callByCall = Player.untimed(new Stopwatch(queue, tape.clock(), callTimes), position, firings);
    playOn(callByCall, STOPWATCH_WARM_UP_OPS, LONGEST_STOPWATCH_WARM_UP);
  }

  /** Plays whole laps, reading the clock round every call. */
  Map<Cost, Double> timeEachCall(Runnable progress) {
    leadIn();
    callTimes.clear();
    new Stopwatch(queue, tape.clock(), callTimes).readFloor(FIRST_FLOOR_READINGS);
    for (int lap = 0; lap < laps; lap++) {
      requireNonNull(callByCall).playFor(tape.lap().ticks());
      progress.run();
    }
    return callTimes.costs(tape.lap().events() * laps);
  }

  /** Plays a little, and returns whether the loop has run enough to be compiled. */
  boolean warmUp() {
    checkClock();
    player.playAtLeast(WARM_UP_OPS);
    return player.calls() >= OPS_TO_COMPILE;
  }

  void leadIn() {
    playOn(
        player,
        LEAD_IN_OPS + 2L * tape.ids(),
        LEAD_IN_TIME.plusNanos((long) LEAD_IN_NS_PER_ID * tape.ids()));
  }

  private void playOn(Player player, long ops, Duration longest) {
    long giveUpAt = System.nanoTime() + longest.toNanos();
    for (long left = ops; left > 0 && System.nanoTime() - giveUpAt < 0; left -= WARM_UP_OPS) {
      checkClock();
      player.playAtLeast(WARM_UP_OPS);
    }
  }

  /**
   * Returns the events that happened: a late structure has no expiry where a trace re-arms first.
   */
  long play() {
    long callsBefore = player.calls();
    long firedBefore = firings.count();
    long idSumBefore = firings.idSum();
    for (int lap = 0; lap < laps; lap++) {
      checkClock();
      player.playFor(tape.lap().ticks());
    }
    long fired = firings.count() - firedBefore;
    if (guarantees != null && !totalsAreRight(guarantees, fired, firings.idSum() - idSumBefore)) {
      throw new Violation("while timed, it did not fire what it fired when checked: " + fired
          + " timers against " + laps * firstLapFired);
    }
    return player.calls()
        - callsBefore
        + (guarantees == null ? laps * tape.lap().expiries() : fired);
  }

  /** Plays on until this many are pending, as a trace has its peak somewhere within the lap. */
  void playUntilPending(int timers) {
    player.playUntilPending(timers, tape.lap().ticks());
  }

  private void checkClock() {
    if (queue.now() > TimerQueue.NEVER / 2) {
      throw new LeftOutException(
          Status.OUT_OF_RANGE, "repeating the tape overflows the clock; use a coarser tick");
    }
  }

  /**
   * What an inexact structure fires depends on where a lap falls on its clock, so it is only
   * bounded. With several tracks no two laps are alike, but each track keeps its number pending to
   * within one, which a timer that fired at the wrong time would upset.
   */
  private boolean totalsAreRight(Guarantees guarantees, long fired, long idSum) {
    boolean noneLost = firstSize + player.netArmed() - firings.count() == queue.size();
    int tracks = tape.tracks().size();
    if (!guarantees.isExact()) {
      // Long timers may all fire in one lap, and in no other.
      long uneven = tracks == 1 ? 100 : tape.ids();
      return noneLost && fired >= laps * (firstLapFired / 2 - uneven);
    }
    return noneLost
        && (tracks == 1
            ? fired == laps * tape.lap().expiries() && idSum == laps * firstLapIdSum
            : Math.abs(queue.size() - firstSize) <= tracks);
  }
}
