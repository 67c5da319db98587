package dev.timerbench.workloads.agent;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.timerbench.workloads.agent.calls.Facility;
import io.netty.util.HashedWheelTimer;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.server.util.timer.SystemTimer;
import org.apache.kafka.server.util.timer.SystemTimerReaper;

/** Programs whose timers are known. Each runs in a JVM of its own. */
enum RecordedPrograms {
  /** In each facility, some timers fire, some are cancelled and some are left pending. */
  ONE_SHOTS {
    @Override
    void run() throws InterruptedException {
      for (Facility facility : facilities()) {
        TimerUser user = TimerUser.open(facility);
        List<Runnable> cancels = new ArrayList<>();
        CountDownLatch fired = new CountDownLatch(FIRED);
        for (int i = 0; i < FIRED + CANCELLED + LEFT; i++) {
          cancels.add(user.start(i < FIRED ? i % 20 : HOUR_MS, fired::countDown));
        }
        fired.await();
        // Cancels that come after a firing, or a second time, stop nothing.
        cancels.subList(0, FIRED + CANCELLED).parallelStream().forEach(Runnable::run);
        cancels.subList(0, FIRED + CANCELLED).forEach(Runnable::run);
      }
      // Work that is only handed to an executor is no timer.
      executors().forEach(facility -> TimerUser.executor(facility).execute(() -> {}));
    }
  },

  /** Periodic tasks cancel themselves, in the first instance of each facility that has them. */
  PERIODS {
    @Override
    void run() throws InterruptedException {
      Semaphore done = new Semaphore(0);
      for (Facility facility : executors()) {
        ScheduledExecutorService executor = TimerUser.executor(facility);
        CompletableFuture<Future<?>> atRate = new CompletableFuture<>();
        atRate.complete(executor.scheduleAtFixedRate(
            atLastPeriod(() -> atRate.join().cancel(false), done), 2, 2, MILLISECONDS));
        CompletableFuture<Future<?>> withDelay = new CompletableFuture<>();
        withDelay.complete(executor.scheduleWithFixedDelay(
            atLastPeriod(() -> withDelay.join().cancel(false), done), 2, 2, MILLISECONDS));
        done.acquire(2);
      }
      // This timer has armed the next period by the time that a task runs.
      TimerTask[] task = new TimerTask[1];
      task[0] = TimerUser.timerTask(atLastPeriod(() -> task[0].cancel(), done));
      new Timer().scheduleAtFixedRate(task[0], 2, 2);
      done.acquire();
    }
  },

  /** Timers are cancelled when overdue, behind a task that blocks their service. */
  OVERDUE {
    @Override
    void run() throws InterruptedException {
      List<Runnable> cancels = new ArrayList<>();
      for (Facility facility : List.of(
          Facility.JDK_EXECUTOR,
          Facility.JDK_TIMER,
          Facility.NETTY_WHEEL_TIMER,
          Facility.NETTY_EVENT_LOOP)) {
        TimerUser user = TimerUser.open(facility);
        CountDownLatch blocked = new CountDownLatch(1);
        var unused = user.start(1, () -> {
          blocked.countDown();
          new Semaphore(0).acquireUninterruptibly();
        });
        blocked.await();
        cancels.add(user.start(1, () -> {}));
      }
      Thread.sleep(20);
      cancels.forEach(Runnable::run);
    }
  },

  /** Each service is shut down with a timer pending. */
  SHUTDOWN {
    @Override
    @SuppressWarnings("deprecation") // Netty's shutdownNow
    void run() throws Exception {
      for (Facility facility : executors()) {
        ScheduledExecutorService executor = TimerUser.executor(facility);
        var unused = TimerUser.of(executor).start(HOUR_MS, () -> {});
        executor.shutdownNow();
        executor.awaitTermination(HOUR_MS, MILLISECONDS);
      }
      Timer timer = new Timer();
      HashedWheelTimer wheel = new HashedWheelTimer();
      SystemTimerReaper kafka = new SystemTimerReaper("reaper", new SystemTimer("timer"));
      Stream.of(TimerUser.of(timer), TimerUser.of(wheel), TimerUser.of(kafka))
          .forEach(user -> user.start(HOUR_MS, () -> {}));
      timer.cancel();
      wheel.stop();
      kafka.close();
    }
  },

  /** Returns once a cancelled task and its executor have been collected. */
  COLLECTED {
    @Override
    void run() throws InterruptedException {
      ScheduledExecutorService executor = TimerUser.executor(Facility.JDK_EXECUTOR);
      var task = new WeakReference<>(executor.schedule(() -> {}, HOUR_MS, MILLISECONDS));
      var service = new WeakReference<>(executor);
      executor.shutdownNow();
      executor = null;
      while (task.get() != null || service.get() != null) {
        System.gc();
        Thread.sleep(10);
      }
    }
  },

  /** Starts and cancels timers until its input ends. */
  STEADY {
    @Override
    void run() throws Exception {
      TimerUser user = TimerUser.open(Facility.JDK_TIMER);
      var unused = TimerUser.executor(Facility.JDK_EXECUTOR).submit(() -> {
        System.out.println("running");
        while (true) {
          user.start(50, () -> {}).run();
          Thread.sleep(1);
        }
      });
      System.in.readAllBytes();
    }
  };

  static final int FIRED = 3000;
  static final int CANCELLED = 20_000;
  static final int LEFT = 7;
  static final int REPEATS = 5;
  static final int HOUR_MS = 3_600_000;

  abstract void run() throws Exception;

  public static void main(String[] args) throws Exception {
    valueOf(args[0]).run();
    System.exit(0);
  }

  private static List<Facility> facilities() {
    return Stream.of(Facility.values()).filter(TimerUser::exists).toList();
  }

  private static List<Facility> executors() {
    return Stream.of(Facility.JDK_EXECUTOR, Facility.JDK_FORK_JOIN_POOL, Facility.NETTY_EVENT_LOOP)
        .filter(TimerUser::exists)
        .toList();
  }

  private static Runnable atLastPeriod(Runnable cancel, Semaphore done) {
    AtomicInteger runs = new AtomicInteger();
    return () -> {
      if (runs.incrementAndGet() == REPEATS) {
        cancel.run();
        done.release();
      }
    };
  }
}
