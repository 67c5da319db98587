package dev.timerbench.harness.experiment.contention;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.structures.contract.HangTimeout;
import dev.timerbench.structures.contract.Violation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Lets some threads work flat out. A turn only watches how many events they get through. */
final class ContentionRival implements Rival {
  private static final long WARM_UP_STEP_MS = 10;

  /** What its fork is told. */
  record Task(
      ContentionCase setup, StructureRef structure, int timersPerThread, Duration turn, long seed)
      implements RivalFactory {
    @Override
    public Rival create() {
      return new ContentionRival(this);
    }
  }

  private final Task task;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Future<?>> running = new ArrayList<>();
  private @Nullable ContentionWorkers workers;
  private final DoubleSummaryStatistics rates = new DoubleSummaryStatistics();
  private double eventsPerS;

  private ContentionRival(Task task) {
    this.task = task;
  }

  @Override
  public void prepare() {
    ContentionWorkers created =
        new ContentionWorkers(task.setup, task.structure.load(), task.timersPerThread);
    SplittableRandom seeds = new SplittableRandom(task.seed);
    for (int i = 0; i < task.setup.threads(); i++) {
      int worker = i;
      long seed = seeds.nextLong();
      running.add(threads.submit(() -> created.work(worker, seed)));
    }
    created.awaitReady();
    workers = created;
  }

  @Override
  public boolean warmUp() throws InterruptedException {
    Thread.sleep(WARM_UP_STEP_MS);
    return true;
  }

  @Override
  public long takeTurn(Duration least) throws InterruptedException, ExecutionException {
    long before = requireNonNull(workers).events();
    long began = System.nanoTime();
    Thread.sleep(least.toMillis());
    long events = workers.events() - before;
    eventsPerS = 1e9 * (double) events / (double) (System.nanoTime() - began);
    rates.accept(eventsPerS);
    if (events == 0) {
      // A worker that threw is the better reason.
      stopWorkers();
      throw new Violation("a sample saw no event; raise iteration-ms");
    }
    return events;
  }

  @Override
  public Map<ContentionMetric, Double> turnSamples() {
    return Map.of(ContentionMetric.EVENTS_PER_S, eventsPerS);
  }

  @Override
  public Map<ContentionMetric, Double> measure() throws InterruptedException, ExecutionException {
    stopWorkers();
    requireNonNull(workers).audit();
    return Map.of(
        ContentionMetric.EXPIRED_SHARE,
        workers.expiredShare(),
        ContentionMetric.WALL_NS_PER_EVENT,
        1e9 / rates.getAverage());
  }

  @Override
  public HangTimeout hangTimeout() {
    return new HangTimeout(task.turn.plusMinutes(1));
  }

  private void stopWorkers() throws InterruptedException, ExecutionException {
    requireNonNull(workers).stop();
    threads.shutdown();
    for (Future<?> worker : running) {
      worker.get();
    }
  }
}
