package dev.timerbench.harness.experiment.tape.measure;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.engine.fork.RetainedMemory;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.ThreadTimes;
import dev.timerbench.harness.experiment.tape.play.FiringCallback;
import dev.timerbench.harness.experiment.tape.play.Owners;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.experiment.tape.play.Position;
import dev.timerbench.harness.experiment.tape.play.PreludePlayer;
import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.structures.contract.CheckedQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Tape;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One structure in a race. It first plays the tape under the reference model, which also brings it
 * to its steady state.
 */
final class TapeRival implements Rival {
  /**
   * A structure that has passed a whole lap is checked on this many events in later forks, which
   * leaves the JIT with the same picture of it.
   */
  private static final long EVENTS_CHECKED_AGAIN = 1 << 12;

  private record CheckedPlay(CheckedQueue queue, Clock clock, TimeBudget budget) {}

  private final TapeTask task;
  private final Tape tape;
  private final @Nullable Owners owners;
  private final Map<Cost, Double> costs = new EnumMap<>(Cost.class);
  private final AtomicBoolean progressed = new AtomicBoolean();
  private volatile @Nullable CheckedPlay checking;
  private long checkedCallsSeen;
  private @Nullable Spec structure;
  private @Nullable TimedLaps timed;

  TapeRival(TapeTask task) {
    this.task = task;
    this.tape = task.tape().tape();
    this.owners = task.tape().owners();
  }

  @Override
  public void prepare() {
    if (task.structure().spec().equals(Cell.FLOOR)) {
      timed = TimedLaps.floor(tape, owners);
      return;
    }
    structure = task.structure().loadCopy();
    CheckedQueue checked =
        new CheckedQueue(structure, tape.ids(), tape.longestDelay(), FiringCallback::watchedBy);
    try {
      watch(checked, Clock.WAKEUP);
      Position position = PreludePlayer.play(tape, checked);
      watch(checked, tape.clock());
      Tape.Lap lap = tape.lap();
      double share = task.first() ? 1 : Math.min(1, (double) EVENTS_CHECKED_AGAIN / lap.events());
      long ticks = share == 1 ? lap.ticks() : (long) (share * (double) lap.ticks());
      FiringCallback firings = new FiringCallback(null);
      Player.untimed(checked, position, firings).playFor(ticks);
      checked.audit();
      checking = null;
      if (task.first()) {
        costs.putAll(Cost.of(checked.lateness()));
      }
      timed = new TimedLaps(tape, position, checked.unchecked(), checked.guarantees(), owners);
      timed.finishFirstLap(lap.ticks() - ticks, firings, this::reportProgress);
    } catch (CheckedQueue.Cancelled e) {
      throw new LeftOutException(Status.OVER_BUDGET, TimeBudget.message(task.budgetNs()));
    }
  }

  private void watch(CheckedQueue queue, Clock clock) {
    checking = new CheckedPlay(queue, clock, new TimeBudget(task.budgetNs(), events(queue, clock)));
  }

  private static long events(CheckedQueue queue, Clock clock) {
    return (long) clock.work((double) queue.events(), (double) queue.now());
  }

  /** A structure that is slow still answers calls; one that answers none may be hanging instead. */
  @Override
  public boolean hasProgressed(Duration since) {
    CheckedPlay play = checking;
    if (play == null || play.queue().calls() == checkedCallsSeen) {
      return progressed.getAndSet(false);
    }
    checkedCallsSeen = play.queue().calls();
    play.budget().charge(since.toNanos());
    if (task.first() && play.budget().isSpentAt(events(play.queue(), play.clock()))) {
      play.queue().cancel();
    }
    return true;
  }

  @Override
  public boolean warmUp() {
    return requireNonNull(timed).warmUp();
  }

  @Override
  public void leadIn() {
    requireNonNull(timed).leadIn();
  }

  @Override
  public long takeTurn(Duration least) {
    long end = System.nanoTime() + least.toNanos();
    long events = 0;
    do {
      events += requireNonNull(timed).play();
      reportProgress();
    } while (System.nanoTime() - end < 0);
    return events;
  }

  @Override
  public void prepareToMeasure() {
    if (task.timeOperations()) {
      requireNonNull(timed).warmUpStopwatch();
    }
  }

  @Override
  public Map<? extends Metric, Double> measure() {
    if (structure == null) {
      return Map.of(TapeMetric.MEAN_DELAY_TICKS, task.tape().meanDelay);
    }
    if (task.timeOperations()) {
      costs.putAll(
          ThreadTimes.undisturbed(() -> requireNonNull(timed).timeEachCall(this::reportProgress)));
    }
    if (task.measureMemory()) {
      measureMemory(structure);
      new LongTracks(structure, tape, this::reportProgress).checkAndKeepWorst(costs);
    }
    // Only the first fork plays the long tracks, so the pauses of a later one are not comparable.
    costs.keySet().removeIf(cost -> !task.first() && !cost.isOperation());
    return Collections.unmodifiableMap(costs);
  }

  private void reportProgress() {
    progressed.lazySet(true);
  }

  private void measureMemory(Spec structure) {
    requireNonNull(timed).playUntilPending(task.timers());
    TimerQueue[] held = {structure.create(0, tape.longestDelay()), timed.queue()};
    timed = null;
    long[] bytes = RetainedMemory.ofEach(held);
    costs.put(Cost.EMPTY_BYTES, (double) bytes[0]);
    costs.put(Cost.BYTES_PER_TIMER, (double) bytes[1] / task.timers());
  }
}
