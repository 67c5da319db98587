package dev.timerbench.harness.experiment.services;

import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.apache.kafka.server.util.timer.SystemTimer;
import org.apache.kafka.server.util.timer.SystemTimerReaper;
import org.apache.kafka.server.util.timer.TimerTask;

/** Kafka's {@link SystemTimer} as the broker has it: 1 ms, 20 slots and a reaper thread. */
final class KafkaTimer implements Service<KafkaTimer.Request> {
  private final SystemTimerReaper service =
      new SystemTimerReaper("reaper", new SystemTimer("timer"));
  private final FiringAudit audit;

  /** Cancel does not say whether it came in time, so a flag decides, as in Kafka's purgatory. */
  static final class Request extends TimerTask {
    private static final AtomicIntegerFieldUpdater<Request> ENDED =
        AtomicIntegerFieldUpdater.newUpdater(Request.class, "ended");

    private final FiringAudit audit;
    private final long dueNs;

    @SuppressWarnings("unused") // The updater reads and writes it.
    private volatile int ended;

    Request(FiringAudit audit, long dueNs, int delayMs) {
      super(delayMs);
      this.audit = audit;
      this.dueNs = dueNs;
    }

    boolean end() {
      return ENDED.compareAndSet(this, 0, 1);
    }

    @Override
    public void run() {
      if (end()) {
        audit.fired(dueNs, dueNs);
      }
    }
  }

  KafkaTimer(FiringAudit audit) {
    this.audit = audit;
  }

  @Override
  public Request start(long dueNs, int delayMs) {
    Request timer = new Request(audit, dueNs, delayMs);
    audit.started(dueNs);
    service.add(timer);
    return timer;
  }

  @Override
  public void stop(Request timer) {
    if (timer.end()) {
      timer.cancel();
      audit.stopped(timer.dueNs);
    }
  }

  @Override
  public long touch(Request timer) {
    return timer.dueNs;
  }

  @Override
  public void close() throws Exception {
    service.close();
  }
}
