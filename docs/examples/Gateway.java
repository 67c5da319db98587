import dev.timerbench.structures.concurrent.TimerExecutors;
import java.util.ArrayDeque;
import java.util.SplittableRandom;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;

/**
 * A stand-in for a service, to record and then switch. Two threads take requests, each with a timeout
 * that is cancelled when its answer comes, 20 ms later. One in a hundred gets no answer. Every ten
 * seconds it prints the share of a core that it has used.
 *
 * <p>Arguments: jdk, jdk-removing or ours; requests a second; the timeout in milliseconds.
 */
class Gateway {
  record Request(byte[] body, Future<?> timeout, long answerNs) {}

  public static void main(String[] args) throws InterruptedException {
    ScheduledExecutorService timers = open(args[0]);
    for (int i = 0; i < 2; i++) {
      new Thread(() -> serve(timers, Double.parseDouble(args[1]) / 2, Long.parseLong(args[2]))).start();
    }
    for (long before = cpuMs(); ; ) {
      Thread.sleep(10_000);
      long after = cpuMs();
      System.out.printf("%.1f%% of a core%n", (after - before) / 100.0);
      before = after;
    }
  }

  static ScheduledExecutorService open(String which) {
    if (which.equals("ours")) {
      return TimerExecutors.newScheduledThreadPool(1);
    }
    var executor = new ScheduledThreadPoolExecutor(1);
    executor.setRemoveOnCancelPolicy(which.equals("jdk-removing"));
    return executor;
  }

  static void serve(ScheduledExecutorService timers, double perSecond, long timeoutMs) {
    var waiting = new ArrayDeque<Request>();
    var random = new SplittableRandom();
    for (long arrivalNs = System.nanoTime(); ; LockSupport.parkNanos(1_000_000)) {
      long now = System.nanoTime();
      for (; arrivalNs < now; arrivalNs += (long) (random.nextExponential() * 1e9 / perSecond)) {
        byte[] body = new byte[200];
        Future<?> timeout = timers.schedule(() -> body[0]++, timeoutMs, TimeUnit.MILLISECONDS);
        if (random.nextInt(100) > 0) {
          waiting.add(new Request(body, timeout, now + 20_000_000));
        }
      }
      while (!waiting.isEmpty() && waiting.peek().answerNs() < now) {
        waiting.remove().timeout().cancel(false);
      }
    }
  }

  static long cpuMs() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
  }
}
