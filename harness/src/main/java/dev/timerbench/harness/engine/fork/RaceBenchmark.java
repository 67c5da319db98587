package dev.timerbench.harness.engine.fork;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.SerializationUtils;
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

/**
 * A race in its fork. The rivals prepare and warm up side by side. Then they take turns in a
 * shuffled rotation, each turn an iteration that JMH times. Anything else is measured last, where
 * it cannot disturb the timing.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class RaceBenchmark {
  private static final Duration QUIET = Duration.ofMillis(10);
  private static final int MOST_WAITS_FOR_QUIET = 100;

  /** Long enough for a loop to get from the slow tier to the optimised one. */
  private static final Duration RECOMPILING = Duration.ofMillis(30);

  private static final int GARBAGE_CHUNK = 1 << 17;

  /** More would slow each other down, and could push a rival over its time budget. */
  private static final int MOST_WORKERS = 4;

  /** What a fork is told. */
  record Request(Map<String, RivalFactory> rivals, TurnTiming timing, long seed)
      implements Serializable {}

  @Param("")
  public String requestFile;

  @Param("")
  public String reportFile;

  private final List<GuardedRival> rivals = new ArrayList<>();
  private final Deque<GuardedRival> rotation = new ArrayDeque<>();
  private final GuardedRival.Work takeTurn = this::takeTurn;
  private TurnTiming timing;
  private Random random;
  private Watchdog watchdog;
  private @Nullable ThreadLeaks leaks;
  private int iteration;
  private @Nullable GuardedRival current;
  private ThreadTimes before = ThreadTimes.read();
  private long events;

  /** Keeps the JIT from dropping an allocation. */
  volatile byte @Nullable [] garbage;

  @Setup
  public void prepare() throws IOException, InterruptedException {
    ExitHooks.withParent();
    Request request = SerializationUtils.deserialize(Files.readAllBytes(Path.of(requestFile)));
    timing = request.timing();
    random = new Random(request.seed());
    request
        .rivals()
        .forEach((name, factory) -> rivals.add(new GuardedRival(name, factory.create(), timing)));
    Collections.shuffle(rivals, random);
    watchdog = new Watchdog(rivals, timing, Path.of(reportFile));
    leaks = timing.ownThreads() ? new ThreadLeaks() : null;
    inParallel(GuardedRival::prepare);
    if (timing.timesCallingThread()) {
      settleJvm();
    }
  }

  private void settleJvm() {
    ThreadTimes warm = ThreadTimes.read();
    waitForQuietJit();
    if (ThreadTimes.read().since(warm).allocatedBytes() > GARBAGE_CHUNK) {
      fillYoungGeneration();
      waitForQuietJit();
    }
  }

  /**
   * Allocating in untouched memory causes page faults, which a long-running program no longer has.
   */
  private void fillYoungGeneration() {
    long collections = ThreadTimes.read().collections();
    for (long left = Runtime.getRuntime().maxMemory() / 4;
        left > 0 && ThreadTimes.read().collections() == collections;
        left -= GARBAGE_CHUNK) {
      garbage = new byte[GARBAGE_CHUNK];
    }
  }

  private void inParallel(Consumer<GuardedRival> work) throws InterruptedException {
    ExecutorService workers = Executors.newFixedThreadPool(
        Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors()));
    rivals.forEach(rival -> workers.execute(() -> work.accept(rival)));
    workers.shutdown();
    workers.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
  }

  /** The JDK's own code, which a rival may use, is compiled in the background. */
  private void waitForQuietJit() {
    for (int wait = 0; wait < MOST_WAITS_FOR_QUIET; wait++) {
      ThreadTimes began = ThreadTimes.read();
      Duration share = QUIET.dividedBy(rivals.size());
      rivals.forEach(rival -> rival.warmUp(share, share));
      if (ThreadTimes.read().since(began).compiling() == 0) {
        return;
      }
    }
  }

  /** JMH's number of iterations is fixed, so those left when all have had their turns are empty. */
  @Setup(Level.Iteration)
  public void beginTurn() {
    if (rotation.isEmpty()) {
      List<GuardedRival> waiting = new ArrayList<>(rivals);
      waiting.removeIf(rival -> !rival.needsTurn());
      Collections.shuffle(waiting, random);
      rotation.addAll(waiting);
    }
    current = rotation.poll();
    if (current != null) {
      ThreadTimes began = ThreadTimes.read();
      current.run(current.unguarded::leadIn);
      warmUpAgainIfRecompiling(current, ThreadTimes.read().since(began));
      before = ThreadTimes.read();
    }
  }

  @Benchmark
  public void turn() {
    if (current != null) {
      current.run(takeTurn);
    }
  }

  private void takeTurn() throws Exception {
    events = requireNonNull(current).unguarded.takeTurn(timing.turn());
  }

  @TearDown(Level.Iteration)
  public void endTurn() {
    if (current != null) {
      ThreadTimes spent = ThreadTimes.read().since(before);
      current.add(
          new ForkReport.Turn(
              iteration,
              events,
              spent.allocatedBytes(),
              spent.collecting(),
              timing.timesCallingThread() && spent.showDisturbance(),
              ForkReport.byKey(current.unguarded.turnSamples())),
          spent.wall());
      warmUpAgainIfRecompiling(current, spent);
    }
    iteration++;
  }

  /**
   * A branch that is taken for the first time sends its method back to a slow tier. The thread
   * waits for that tier's code, but the turns that then run it would look undisturbed.
   */
  private void warmUpAgainIfRecompiling(GuardedRival rival, ThreadTimes spent) {
    if (timing.timesCallingThread() && spent.showWaitForJit()) {
      rival.warmUp(RECOMPILING, RECOMPILING);
    }
  }

  @TearDown
  public void finish() throws InterruptedException {
    inParallel(rival -> rival.run(rival.unguarded::prepareToMeasure));
    rivals.forEach(GuardedRival::finish);
    if (leaks != null) {
      rivals.getFirst().run(leaks::check);
    }
    watchdog.report();
  }
}
