package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.threads.fork.Structure;
import dev.timerbench.harness.threads.fork.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Lets a crowd of threads work flat out, and samples how many events they get through. */
record ContentionTrial(
    ContentionCell cell,
    Structure structure,
    int timersPerThread,
    int warmupMs,
    int samples,
    int sampleMs,
    long seed)
    implements Trial<Throughput> {

  @Override
  public Duration length() {
    return Duration.ofMillis(warmupMs + (long) samples * sampleMs);
  }

  @Override
  public Throughput run() throws InterruptedException, ExecutionException {
    ContentionWorkers crowd = new ContentionWorkers(cell, structure.load(), timersPerThread);
    SplittableRandom seeds = new SplittableRandom(seed);
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Future<?>> workers = new ArrayList<>();
    List<Double> rates = new ArrayList<>();
    try {
      for (int i = 0; i < cell.threads(); i++) {
        int worker = i;
        long ownSeed = seeds.nextLong();
        workers.add(threads.submit(() -> crowd.work(worker, ownSeed)));
      }
      crowd.awaitReady();
      Thread.sleep(warmupMs);
      while (rates.size() < samples) {
        long events = crowd.events();
        long began = System.nanoTime();
        Thread.sleep(sampleMs);
        rates.add(Math.rint(
            1e9 * (double) (crowd.events() - events) / (double) (System.nanoTime() - began)));
      }
    } finally {
      crowd.dismiss();
      threads.shutdown();
    }
    for (Future<?> worker : workers) {
      worker.get();
    }
    crowd.audit();
    if (rates.contains(0.0)) {
      throw new IllegalStateException("a sample saw no event; raise iteration-ms");
    }
    return new Throughput(rates, crowd.expiredShare());
  }
}
