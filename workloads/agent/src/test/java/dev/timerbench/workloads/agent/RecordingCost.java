package dev.timerbench.workloads.agent;

import dev.timerbench.workloads.agent.calls.Facility;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/**
 * The benchmark of {@code scripts/recording-cost}, which runs it with and without the agent. It
 * takes a facility, a number of threads, their calls a second in all, and the seconds to run for.
 * Half of the calls are starts and half are cancels. It prints the callers' CPU time for each, and
 * then the whole process's.
 */
final class RecordingCost {
  private static final int BATCH = 1000;

  private RecordingCost() {}

  public static void main(String[] args) throws InterruptedException {
    Facility facility = Facility.valueOf(args[0].toUpperCase(Locale.ROOT).replace('-', '_'));
    int threads = Integer.parseInt(args[1]);
    int rate = Integer.parseInt(args[2]);
    int seconds = Integer.parseInt(args[3]);
    long periodNs = 2_000_000_000L * BATCH * threads / rate;
    int batches = (int) (seconds * 1_000_000_000L / periodNs);
    List<CompletableFuture<Double>> callers = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      TimerUser user = TimerUser.open(facility);
      callers.add(CompletableFuture.supplyAsync(
          () -> nanosPerCall(user, batches, periodNs), work -> new Thread(work).start()));
    }
    // The process is timed over the second half, when the JIT has done its work.
    Thread.sleep(seconds * 500L);
    long halfwayNs = processCpuNs();
    double callerNs =
        callers.stream().mapToDouble(CompletableFuture::join).average().orElseThrow();
    double processNs = (processCpuNs() - halfwayNs) / (seconds / 2.0 * rate);
    System.out.printf(Locale.ROOT, "%.0f %.0f%n", callerNs, processNs);
    System.exit(0);
  }

  private static long processCpuNs() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  /** Returns the median over the batches, which leaves out the JIT's warm-up. */
  private static double nanosPerCall(TimerUser user, int batches, long periodNs) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long[] nanos = new long[batches];
    Runnable[] cancels = new Runnable[BATCH];
    long beganNs = System.nanoTime();
    for (int batch = 0; batch < batches; batch++) {
      LockSupport.parkNanos(beganNs + batch * periodNs - System.nanoTime());
      long before = clock.getCurrentThreadCpuTime();
      startAndCancel(user, cancels);
      nanos[batch] = clock.getCurrentThreadCpuTime() - before;
    }
    Arrays.sort(nanos);
    return (double) nanos[batches / 2] / (2 * BATCH);
  }

  /** One delay for all would have each batch fall due just as a later one is started. */
  private static void startAndCancel(TimerUser user, Runnable[] cancels) {
    Arrays.setAll(cancels, i -> user.start(100 + i % 200, () -> {}));
    for (Runnable cancel : cancels) {
      cancel.run();
    }
  }
}
