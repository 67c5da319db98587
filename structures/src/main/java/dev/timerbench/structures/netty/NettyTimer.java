package dev.timerbench.structures.netty;

import static java.util.Objects.requireNonNull;

import dev.timerbench.structures.concurrent.Alarm;
import dev.timerbench.structures.concurrent.TimerService;
import io.netty.util.Timeout;
import io.netty.util.Timer;
import io.netty.util.TimerTask;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * Stands in for Netty's {@code HashedWheelTimer}, at a resolution of 1 ms and with no wheel to
 * size. Its one thread starts with the first timeout, and sleeps while none is due. What a task
 * throws goes to that thread's handler of uncaught exceptions.
 */
@SuppressWarnings("exports") // Netty is optional, so those who use this require it themselves.
public final class NettyTimer implements Timer {
  private final TimerService service;

  /** Creates a timer whose thread is no daemon. */
  public NettyTimer() {
    this(Executors.defaultThreadFactory());
  }

  /** Creates a timer whose thread a factory makes. */
  public NettyTimer(ThreadFactory factory) {
    this(TimerService.open(factory));
  }

  /** Creates a timer on a service, which {@link #stop} shuts down. */
  public NettyTimer(TimerService service) {
    this.service = requireNonNull(service);
  }

  @Override
  public Timeout newTimeout(TimerTask task, long delay, TimeUnit unit) {
    AlarmTimeout timeout = new AlarmTimeout(this, requireNonNull(task));
    service.start(timeout, delay, unit);
    return timeout;
  }

  /** Interrupts a running task and, unless that task is the caller, waits for it to return. */
  @Override
  public Set<Timeout> stop() {
    Set<Timeout> cancelled = new HashSet<>();
    for (Alarm alarm : service.shutdownNow()) {
      if (alarm instanceof AlarmTimeout timeout) {
        timeout.markCancelled();
        cancelled.add(timeout);
      }
    }
    service.close();
    return cancelled;
  }
}
