package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.contract.Violation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A rival and its turns so far. All calls of its code pass through here, so that a fault stays its
 * own.
 */
final class GuardedRival {
  /** A turn may take this many times as long as preparing did, before it counts as a hang. */
  private static final int SLOWEST_TURN = 10;

  /** A rival too slow to be compiled in this time spends none to speak of in uncompiled code. */
  private static final Duration LONGEST_WAIT_FOR_JIT = Duration.ofMillis(100);

  /** Code that calls the rival. */
  interface Work {
    void run() throws Exception;
  }

  final String name;
  final Rival unguarded;
  private final TurnTiming timing;
  private final List<ForkReport.Turn> turns = new ArrayList<>();
  private final Map<String, Double> samples = new HashMap<>();
  private volatile Status status = Status.OK;
  private volatile String reason = "";
  private volatile @Nullable Thread worker;
  private volatile Duration hangTimeout;
  private final AtomicLong calls = new AtomicLong();
  private long workedNanos;
  private int steadyTurns;
  private long steadyNanos;
  private long disturbedNanos;

  GuardedRival(String name, Rival unguarded, TurnTiming timing) {
    this.name = name;
    this.unguarded = unguarded;
    this.hangTimeout = unguarded.hangTimeout().time();
    this.timing = timing;
  }

  void prepare() {
    run(unguarded::prepare);
    hangTimeout = hangTimeout.plusNanos(SLOWEST_TURN * workedNanos);
    warmUp(timing.warmUp(), timing.warmUp().plus(LONGEST_WAIT_FOR_JIT));
  }

  /** Warms up for the least time, and on to the most unless it has done enough to be compiled. */
  void warmUp(Duration least, Duration most) {
    run(() -> {
      long began = System.nanoTime();
      Duration wanted;
      do {
        wanted = unguarded.warmUp() ? least : most;
        calls.incrementAndGet();
      } while (System.nanoTime() - began < wanted.toNanos());
    });
  }

  /** A disturbed turn is taken again, though not for ever: the machine may never be quiet. */
  boolean needsTurn() {
    int disturbed = turns.size() - steadyTurns;
    return isRacing()
        && steadyTurns < timing.turns()
        && steadyNanos < timing.totalNanos()
        && turns.size() < timing.mostAttempts()
        && (disturbed < 3 || disturbedNanos < 3 * timing.totalNanos());
  }

  void add(ForkReport.Turn turn, long nanos) {
    turns.add(turn);
    if (turn.disturbed()) {
      disturbedNanos += nanos;
    } else {
      steadyTurns++;
      steadyNanos += nanos;
    }
  }

  void finish() {
    run(() -> samples.putAll(ForkReport.byKey(unguarded.measure())));
  }

  /** Runs code that calls the rival, unless it has dropped out. */
  void run(Work work) {
    if (!isRacing()) {
      return;
    }
    calls.incrementAndGet();
    worker = Thread.currentThread();
    long began = System.nanoTime();
    try {
      work.run();
    } catch (LeftOutException e) {
      dropOut(e.status(), String.valueOf(e.getMessage()));
    } catch (Throwable e) {
      dropOut(Status.FAILED, Violation.describe(e));
    } finally {
      worker = null;
      workedNanos += System.nanoTime() - began;
    }
  }

  void dropOut(Status status, String reason) {
    this.reason = reason;
    this.status = status;
  }

  boolean isRacing() {
    return status == Status.OK;
  }

  /** Returns the thread that is in its code now, if one is. */
  @Nullable
  Thread worker() {
    return worker;
  }

  long calls() {
    return calls.get();
  }

  Duration hangTimeout() {
    return hangTimeout;
  }

  ForkReport.Entry entry() {
    return new ForkReport.Entry(status, reason, List.copyOf(turns), samples, workedNanos);
  }
}
