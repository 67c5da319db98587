package dev.timerbench.harness.experiment.services;

import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.apache.kafka.server.util.timer.SystemTimer;
import org.apache.kafka.server.util.timer.SystemTimerReaper;
import org.apache.kafka.server.util.timer.TimerTask;

/**
 * Kafka's {@link SystemTimer} as the broker has it: 1 ms, 20 slots and a reaper thread. A reset
 * adds the pending task again, which moves it, unless the delay changes: a task's delay is fixed.
 */
final class KafkaTimerAdapter implements Service<KafkaTimerAdapter.Request> {
  private static final long ENDED = Long.MIN_VALUE;
  private static final AtomicLongFieldUpdater<Request> EARLIEST =
      AtomicLongFieldUpdater.newUpdater(Request.class, "earliestNs");

  private final SystemTimerReaper service =
      new SystemTimerReaper("reaper", new SystemTimer("timer"));
  private final FiringAudit audit;

  /** Cancel does not say whether it came in time, so a field decides, as in Kafka's purgatory. */
  final class Request extends TimerTask {
    volatile long earliestNs;
    private int lagUs;
    private boolean moved;

    Request(int delayMs) {
      super(delayMs);
    }

    @Override
    public void run() {
      long time = earliestNs;
      // A task that was moved on its way to this thread will come again.
      boolean stale = moved && time - System.nanoTime() > Schedule.TICK_NS;
      if (time != ENDED && !stale && EARLIEST.compareAndSet(this, time, ENDED)) {
        audit.fired(time, lagUs);
      }
    }
  }

  KafkaTimerAdapter(FiringAudit audit) {
    this.audit = audit;
  }

  @Override
  public Request start(long earliestNs, int lagUs, int delayMs) {
    audit.started();
    return newRequest(earliestNs, lagUs, delayMs);
  }

  @Override
  public boolean stop(Request timer) {
    boolean wasPending = EARLIEST.getAndSet(timer, ENDED) != ENDED;
    timer.cancel();
    return wasPending;
  }

  @Override
  public Request reset(Request timer, long earliestNs, int lagUs, int delayMs) {
    long time = timer.earliestNs;
    timer.moved = true;
    if (timer.delayMs == delayMs
        && time != ENDED
        && EARLIEST.compareAndSet(timer, time, earliestNs)) {
      timer.lagUs = lagUs;
      service.add(timer);
      return timer;
    }
    return stop(timer) ? newRequest(earliestNs, lagUs, delayMs) : start(earliestNs, lagUs, delayMs);
  }

  @Override
  public long touch(Request timer) {
    return timer.lagUs;
  }

  @Override
  public boolean roundsDown() {
    return true;
  }

  @Override
  public void close() throws Exception {
    service.close();
  }

  private Request newRequest(long earliestNs, int lagUs, int delayMs) {
    Request timer = new Request(delayMs);
    EARLIEST.lazySet(timer, earliestNs);
    timer.lagUs = lagUs;
    service.add(timer);
    return timer;
  }
}
