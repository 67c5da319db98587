package dev.timerbench.workloads.agent;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.timerbench.workloads.agent.calls.Facility;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.HashedWheelTimer;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.apache.kafka.server.util.timer.SystemTimer;
import org.apache.kafka.server.util.timer.SystemTimerReaper;

/** Each facility behind one interface, for the programs that are recorded. */
interface TimerUser {
  /** Returns what cancels the timer. */
  Runnable start(long delayMs, Runnable task);

  static boolean exists(Facility facility) {
    return facility != Facility.JDK_FORK_JOIN_POOL
        || ScheduledExecutorService.class.isAssignableFrom(ForkJoinPool.class);
  }

  static TimerUser open(Facility facility) {
    return switch (facility) {
      case JDK_EXECUTOR, JDK_EXECUTOR_REMOVING, JDK_FORK_JOIN_POOL, NETTY_EVENT_LOOP ->
        of(executor(facility));
      case COMPLETABLE_FUTURE -> TimerUser::timeOut;
      case JDK_TIMER -> of(new Timer());
      case NETTY_WHEEL_TIMER -> of(new HashedWheelTimer(10, MILLISECONDS));
      case KAFKA_SYSTEM_TIMER -> of(new SystemTimerReaper("reaper", new SystemTimer("timer")));
    };
  }

  static ScheduledExecutorService executor(Facility facility) {
    if (facility == Facility.JDK_FORK_JOIN_POOL) {
      return (ScheduledExecutorService) new ForkJoinPool(1);
    }
    if (facility == Facility.NETTY_EVENT_LOOP) {
      return new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory()).next();
    }
    ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1);
    executor.setRemoveOnCancelPolicy(facility == Facility.JDK_EXECUTOR_REMOVING);
    return executor;
  }

  static TimerUser of(ScheduledExecutorService executor) {
    return (delayMs, task) -> {
      Future<?> future = executor.schedule(task, delayMs, MILLISECONDS);
      return () -> future.cancel(false);
    };
  }

  static TimerUser of(Timer timer) {
    return (delayMs, task) -> {
      TimerTask scheduled = timerTask(task);
      timer.schedule(scheduled, delayMs);
      return scheduled::cancel;
    };
  }

  static TimerUser of(HashedWheelTimer wheel) {
    return (delayMs, task) ->
        wheel.newTimeout(timeout -> task.run(), delayMs, MILLISECONDS)::cancel;
  }

  static TimerUser of(SystemTimerReaper timer) {
    return (delayMs, task) -> {
      var scheduled = new org.apache.kafka.server.util.timer.TimerTask(delayMs) {
        @Override
        public void run() {
          task.run();
        }
      };
      timer.add(scheduled);
      return scheduled::cancel;
    };
  }

  static TimerTask timerTask(Runnable task) {
    return new TimerTask() {
      @Override
      public void run() {
        task.run();
      }
    };
  }

  private static Runnable timeOut(long delayMs, Runnable task) {
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    var unused = answered.completeOnTimeout(false, delayMs, MILLISECONDS).thenAccept(inTime -> {
      if (!inTime) {
        task.run();
      }
    });
    return () -> answered.complete(true);
  }
}
