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
 * Half of the calls are starts and half are cancels. It prints the callers' CPU time for each.
 */
final class RecordingCost {
  private static final int BATCH = 1000;

  private RecordingCost() {}

  public static void main(String[] args) {
    Facility facility = Facility.valueOf(args[0].toUpperCase(Locale.ROOT).replace('-', '_'));
    int threads = Integer.parseInt(args[1]);
    long periodNs = 2_000_000_000L * BATCH * threads / Integer.parseInt(args[2]);
    int batches = (int) (Integer.parseInt(args[3]) * 1_000_000_000L / periodNs);
    List<CompletableFuture<Double>> callers = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      TimerUser user = TimerUser.open(facility);
      callers.add(CompletableFuture.supplyAsync(
          () -> nanosPerCall(user, batches, periodNs), work -> new Thread(work).start()));
    }
    System.out.printf(
        Locale.ROOT,
        "%.0f%n",
        callers.stream().mapToDouble(CompletableFuture::join).average().orElseThrow());
    System.exit(0);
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
