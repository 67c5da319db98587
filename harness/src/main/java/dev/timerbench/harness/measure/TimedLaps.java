package dev.timerbench.harness.measure;

import dev.timerbench.harness.check.Violation;
import dev.timerbench.harness.play.Firings;
import dev.timerbench.harness.play.Owners;
import dev.timerbench.harness.play.Player;
import dev.timerbench.harness.play.Position;
import dev.timerbench.harness.results.Cost;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Tape;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays laps at full speed, and checks their totals. A lap is a circle, so it may begin anywhere.
 */
final class TimedLaps {
  private static final int WARM_UP_OPS = 4096;

  /** About twice what it takes for HotSpot to optimise the loop. */
  private static final int OPS_TO_COMPILE = 400_000;

  private static final Duration WINDOW = Duration.ofMillis(10);
  private static final int MOST_WINDOWS = 100;

  private static final @Nullable CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();

  private final Tape tape;
  private final Position position;
  private final TimerQueue queue;
  private final @Nullable Guarantees guarantees;
  private final Firings checkedLap;
  private final Firings firings;
  private final Player player;
  private final int firstSize;
  private long warmedOps;

  /**
   * Continues from a checked lap, whose firings later laps must repeat; the floor has no
   * guarantees.
   */
  TimedLaps(
      Tape tape,
      Position position,
      TimerQueue queue,
      @Nullable Guarantees guarantees,
      Firings checkedLap) {
    this.tape = tape;
    this.queue = queue;
    this.guarantees = guarantees;
    this.checkedLap = checkedLap;
    this.position = position;
    this.firings = new Firings(Owners.of(tape.ids(), tape.ownerBytes()));
    this.player = Player.timed(queue, position, firings);
    this.firstSize = queue.size();
  }

  static TimedLaps floor(Tape tape) {
    return new TimedLaps(
        tape,
        new Position(tape.tracks(), tape.clock(), 0),
        new FloorQueue(tape),
        null,
        new Firings(null));
  }

  /** Returns how long the JIT has worked so far. */
  static long compilingMillis() {
    return JIT == null ? 0 : JIT.getTotalCompilationTime();
  }

  TimerQueue queue() {
    return queue;
  }

  /** Plays on, reading the clock round every call. */
  Map<Cost, Double> timeEachCall(Runnable progress) {
    return Stopwatch.measure(queue, tape, position, firings, progress);
  }

  /** Plays a little, since a whole lap of a million timers takes seconds. */
  void warmUp() {
    checkClock();
    player.playAtLeast(WARM_UP_OPS);
    warmedOps += WARM_UP_OPS;
  }

  /**
   * Plays on until the JIT has fallen quiet, however short the warm-up was and however slow the
   * machine is.
   */
  void settle() {
    for (int window = 1; window <= MOST_WINDOWS; window++) {
      long compiling = compilingMillis();
      for (long end = System.nanoTime() + WINDOW.toNanos(); System.nanoTime() < end; ) {
        warmUp();
      }
      // A structure too slow to reach the threshold soon spends no time to speak of in the loop.
      boolean loopIsCompiled = warmedOps >= OPS_TO_COMPILE || window >= MOST_WINDOWS / 10;
      if (loopIsCompiled && compilingMillis() == compiling) {
        return;
      }
    }
  }

  /**
   * Returns the events that happened: a late structure has no expiry where a trace re-arms first.
   */
  long play(int laps) {
    long callsBefore = player.calls();
    long firedBefore = firings.count();
    long idSumBefore = firings.idSum();
    for (int lap = 0; lap < laps; lap++) {
      checkClock();
      player.playFor(tape.lap().ticks());
    }
    long fired = firings.count() - firedBefore;
    if (guarantees != null
        && !totalsAreRight(guarantees, laps, fired, firings.idSum() - idSumBefore)) {
      throw new Violation("while timed, it did not fire what it fired when checked: " + fired
          + " timers against " + laps * checkedLap.count());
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
      throw new Watchdog.ClockExhausted();
    }
  }

  /**
   * What an inexact structure fires depends on where a lap falls on its clock, so it is only
   * bounded. With several tracks no two laps are alike, but each track keeps its number pending to
   * within one, which a timer that fired at the wrong time would upset.
   */
  private boolean totalsAreRight(Guarantees guarantees, int laps, long fired, long idSum) {
    boolean noneLost = firstSize + player.netArmed() - firings.count() == queue.size();
    int tracks = tape.tracks().size();
    if (!guarantees.isExact()) {
      // Long timers may all fire in one lap, and in no other.
      long uneven = tracks == 1 ? 100 : tape.ids();
      return noneLost && fired >= laps * (checkedLap.count() / 2 - uneven);
    }
    return noneLost
        && (tracks == 1
            ? fired == laps * tape.lap().expiries() && idSum == laps * checkedLap.idSum()
            : Math.abs(queue.size() - firstSize) <= tracks);
  }
}
