package dev.timerbench.harness.experiment.services;

import static java.util.Objects.requireNonNull;

import io.netty.util.Timeout;
import io.netty.util.TimerTask;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A service that cannot reset a timer. A reset to later only stores the new time, and when the
 * timer fires it is started again for the remainder, as Netty's {@code IdleStateHandler} does.
 *
 * @param <H> the service's own handle on a timer
 */
abstract class PostponingService<H> implements Service<PostponingService<H>.Request> {
  /** The lowest bit of a request's time: its timer was started for an earlier one. */
  private static final long POSTPONED = 1;

  private static final long STOPPED = Long.MIN_VALUE;
  private static final long FIRED = Long.MIN_VALUE + 2;

  private final FiringAudit audit;

  /**
   * Holds its earliest time, or how it ended. The service cannot say that, since a cancel may also
   * succeed on a task that is running.
   */
  final class Request extends AtomicLong implements Runnable, TimerTask {
    private int lagUs;
    private @Nullable H handle;

    @Override
    public void run() {
      for (long time; (time = get()) != STOPPED; ) {
        long leftNs = (time & POSTPONED) == 0 ? 0 : time - System.nanoTime();
        if (time == FIRED) {
          audit.firedAgain();
          return;
        } else if (leftNs > 0 && compareAndSet(time, time - POSTPONED)) {
          arm(leftNs);
          return;
        } else if (leftNs <= 0 && compareAndSet(time, FIRED)) {
          audit.fired(time, lagUs);
          return;
        }
      }
    }

    @Override
    public void run(Timeout timeout) {
      run();
    }

    private void arm(long delayNs) {
      H started = schedule(this, delayNs);
      VarHandle.releaseFence();
      handle = started;
    }

    /** Returns false if it has ended. */
    private boolean change(long next) {
      for (long time; (time = get()) != STOPPED && time != FIRED; ) {
        if (compareAndSet(time, next)) {
          return true;
        }
      }
      return false;
    }
  }

  PostponingService(FiringAudit audit) {
    this.audit = audit;
  }

  abstract H schedule(Request request, long delayNs);

  abstract void cancel(H handle);

  /** Reads a field of a handle. */
  abstract boolean isCancelled(H handle);

  @Override
  public final Request start(long earliestNs, int lagUs, int delayMs) {
    audit.started();
    return newRequest(earliestNs, lagUs, delayMs);
  }

  @Override
  public final boolean stop(Request timer) {
    boolean wasPending = timer.change(STOPPED);
    if (wasPending) {
      cancel(requireNonNull(timer.handle));
    }
    return wasPending;
  }

  @Override
  public final Request reset(Request timer, long earliestNs, int lagUs, int delayMs) {
    if (earliestNs >= timer.get() && timer.change(earliestNs | POSTPONED)) {
      timer.lagUs = lagUs;
      return timer;
    }
    return stop(timer) ? newRequest(earliestNs, lagUs, delayMs) : start(earliestNs, lagUs, delayMs);
  }

  @Override
  public final long touch(Request timer) {
    return isCancelled(requireNonNull(timer.handle)) ? 1 : 0;
  }

  private Request newRequest(long earliestNs, int lagUs, int delayMs) {
    Request timer = new Request();
    timer.setPlain(earliestNs & ~POSTPONED);
    timer.lagUs = lagUs;
    timer.arm(delayMs * Schedule.TICK_NS);
    return timer;
  }
}
