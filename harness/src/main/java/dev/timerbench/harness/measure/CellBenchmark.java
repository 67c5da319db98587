package dev.timerbench.harness.measure;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.timerbench.harness.check.CheckedQueue;
import dev.timerbench.harness.plan.Catalogs;
import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.play.Firings;
import dev.timerbench.harness.play.Player;
import dev.timerbench.harness.play.Position;
import dev.timerbench.harness.play.PreludePlayer;
import dev.timerbench.harness.results.Cost;
import dev.timerbench.harness.results.Status;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.TimerQueue;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.Tape;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * A cell's life in its fork. The structure plays the tape under the reference model, which also
 * brings it to its steady state; it warms up; JMH times whole laps; and then its other costs are
 * measured, where they cannot disturb the timing.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class CellBenchmark {
  /** A call is long enough that neither JMH's loop nor the check of a lap shows in it. */
  private static final long EVENTS_PER_CALL = 20_000;

  /**
   * A sample is at least a lap, which can be far longer than was asked for. Once the samples have
   * taken this many times the length asked of them all, the rest are skipped.
   */
  private static final int ENOUGH_TIME = 3;

  @Param("")
  public String spec;

  @Param("")
  public String plugins;

  @Param("")
  public String tapeFile;

  @Param("")
  public String reportFile;

  @Param("0")
  public int timers;

  @Param("0")
  public int budgetNs;

  @Param("false")
  public boolean weigh;

  @Param("false")
  public boolean timeOperations;

  private final Map<Cost, Double> costs = new EnumMap<>(Cost.class);
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final Runnable warmUp = this::warmUp;
  private final Runnable playLaps = this::playLaps;
  private boolean warmingUp;
  private long calls;
  private long timedEvents;
  private long[] compilingMillis = {};
  private long timedNanos;
  private boolean skipping;

  /** JMH's GC profiler would count the other costs' lap too, which falls in the last iteration. */
  private long allocatedBytes;

  private Tape tape;
  private int laps;
  private Watchdog watchdog;
  private @Nullable Spec structure;
  private @Nullable TimedLaps timed;

  static int lapsPerCall(Tape tape) {
    double events =
        tape.clock().work((double) tape.lap().events(), (double) tape.lap().ticks());
    return (int) Math.max(1, EVENTS_PER_CALL / events);
  }

  @Setup
  public void checkFirst() throws IOException {
    tape = Tape.read(Path.of(tapeFile));
    laps = lapsPerCall(tape);
    watchdog = new Watchdog(Path.of(reportFile));
    watchdog.guard(() -> {
      long began = System.nanoTime();
      timed = spec.equals(Cell.FLOOR) ? TimedLaps.floor(tape) : check();
      watchdog.expectBeatsWithin(
          Duration.ofNanos(System.nanoTime() - began).multipliedBy(10L * laps));
    });
  }

  private TimedLaps check() {
    List<Path> jars = plugins.isEmpty()
        ? List.of()
        : Arrays.stream(plugins.split(File.pathSeparator, -1)).map(Path::of).toList();
    structure = Catalogs.with(jars).parse(spec);
    CheckedQueue checked = new CheckedQueue(structure, tape.ids(), tape.longestDelay());
    watchdog.enforceBudget(checked, Clock.WAKEUP, budgetNs);
    Position position = PreludePlayer.play(tape, checked);
    watchdog.enforceBudget(checked, tape.clock(), budgetNs);
    Firings firings = new Firings(null);
    Player.untimed(checked, position, firings).playFor(tape.lap().ticks());
    checked.audit();
    costs.putAll(checked.lateness().costs());
    return new TimedLaps(tape, position, checked.unchecked(), checked.guarantees(), firings);
  }

  @Setup(Level.Iteration)
  public void noteIteration(IterationParams iteration) {
    boolean wasWarmingUp = warmingUp;
    warmingUp = iteration.getType() == IterationType.WARMUP;
    if (warmingUp) {
      return;
    }
    if (wasWarmingUp) {
      watchdog.guard(requireNonNull(timed)::settle);
    }
    long asked = iteration.getCount() * iteration.getTime().convertTo(TimeUnit.NANOSECONDS);
    skipping = timedNanos > ENOUGH_TIME * asked;
    if (!skipping) {
      compilingMillis = Arrays.copyOf(compilingMillis, compilingMillis.length + 1);
    }
  }

  @Benchmark
  public void play() {
    if (!skipping) {
      watchdog.guard(warmingUp ? warmUp : playLaps);
    }
  }

  private void warmUp() {
    requireNonNull(timed).warmUp();
  }

  private void playLaps() {
    long compiled = TimedLaps.compilingMillis();
    long before = threads.getCurrentThreadAllocatedBytes();
    long began = System.nanoTime();
    timedEvents += requireNonNull(timed).play(laps);
    timedNanos += System.nanoTime() - began;
    allocatedBytes += threads.getCurrentThreadAllocatedBytes() - before;
    calls++;
    compilingMillis[compilingMillis.length - 1] += TimedLaps.compilingMillis() - compiled;
  }

  @TearDown
  public void measureOtherCosts() {
    watchdog.guard(() -> {
      costs.put(Cost.ALLOC_BYTES_PER_EVENT, (double) allocatedBytes / (double) timedEvents);
      if (structure != null && timeOperations) {
        costs.putAll(requireNonNull(timed).timeEachCall(watchdog::beat));
      }
      if (structure != null && weigh) {
        weigh(structure);
        new LongTracks(structure, tape, watchdog::beat).checkAndKeepWorst(costs);
      }
      new ForkReport(
              Status.OK,
              "",
              costs,
              (double) timedEvents / (double) calls,
              Arrays.stream(compilingMillis).boxed().toList())
          .write(Path.of(reportFile));
    });
  }

  private void weigh(Spec structure) {
    requireNonNull(timed).playUntilPending(timers);
    TimerQueue[] held = {structure.create(0, tape.longestDelay()), timed.queue()};
    timed = null;
    long[] bytes = Footprint.ofEach(held);
    costs.put(Cost.EMPTY_BYTES, (double) bytes[0]);
    costs.put(Cost.BYTES_PER_TIMER, (double) bytes[1] / timers);
  }
}
