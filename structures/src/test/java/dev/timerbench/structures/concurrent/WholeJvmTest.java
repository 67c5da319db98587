package dev.timerbench.structures.concurrent;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that need a JVM of their own. Each program ends with status 0 if all is well. */
class WholeJvmTest {
  @ParameterizedTest
  @ValueSource(classes = {FullHeap.class, FullHeapAtFirstTask.class, ExitFromATask.class})
  void endsWell(Class<?> program) throws Exception {
    Process jvm = new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx16m",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            program.getName())
        .start();
    try {
      assertThat(jvm.waitFor(30_000, MILLISECONDS)).as("ended").isTrue();
      assertThat(jvm.exitValue()).as(jvm.errorReader().readAllAsString()).isZero();
    } finally {
      jvm.destroyForcibly();
    }
  }

  /** Periodic tasks go on, and new ones fire, after the heap has been full for 200 ms. */
  static final class FullHeap {
    private static final Semaphore ON_SERVICE = new Semaphore(0);
    private static final Semaphore ON_EXECUTOR = new Semaphore(0);
    private static Object[] ballast;

    static void main() throws Exception {
      try (TimerService service = TimerService.open();
          ScheduledExecutorService pool = TimerExecutors.newScheduledThreadPool(2)) {
        service.repeat(ON_SERVICE::release, 0, 1, MILLISECONDS);
        var _ = pool.scheduleAtFixedRate(ON_EXECUTOR::release, 0, 1, MILLISECONDS);
        var _ = pool.scheduleWithFixedDelay(() -> {}, 0, 1, MILLISECONDS);
        awaitRuns();
        fillFor(200);
        awaitRuns();
        pool.schedule(() -> {}, 1, MILLISECONDS).get();
      }
    }

    private static void awaitRuns() throws InterruptedException {
      ON_SERVICE.drainPermits();
      ON_EXECUTOR.drainPermits();
      ON_SERVICE.acquire(5);
      ON_EXECUTOR.acquire(5);
    }

    static void fillFor(int ms) {
      LockSupport.parkNanos(1);
      for (int size = 1 << 16; size > 0; size /= 4) {
        fill(size);
      }
      LockSupport.parkNanos(ms * 1_000_000L);
      ballast = null;
    }

    private static void fill(int size) {
      try {
        while (true) {
          Object[] more = new Object[size];
          more[0] = ballast;
          ballast = more;
        }
      } catch (OutOfMemoryError _) {
        // It is full, but for smaller objects.
      }
    }
  }

  /** The JVM's first task comes due while the heap is full, so none of its code has run before. */
  static final class FullHeapAtFirstTask {
    static void main() throws Exception {
      try (ScheduledExecutorService pool = TimerExecutors.newScheduledThreadPool(1)) {
        Future<?> first = pool.schedule(() -> {}, 400, MILLISECONDS);
        FullHeap.fillFor(600);
        first.get();
      }
    }
  }

  /** A shutdown hook ends the service whose task called exit, and so will never return. */
  static final class ExitFromATask {
    static void main() {
      TimerService service = TimerService.open();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> {
        try {
          service.shutdownNow();
          Runtime.getRuntime().halt(service.awaitTermination(20, MILLISECONDS) ? 1 : 0);
        } catch (InterruptedException e) {
          throw new AssertionError(e);
        }
      }));
      service.schedule(() -> System.exit(2), 1, MILLISECONDS);
    }
  }
}
