package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.structures.contract.HangTimeout;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Measures the share of a core that a service uses while its timers are all hours away. */
record IdleRival(Service.Opener opener, int timers, int measureMs, long seed)
    implements Rival, RivalFactory {

  private static final int HOUR_MS = 3_600_000;

  /** Time for the compiler, and for services that queue their starts, to finish. */
  private static final long SETTLE_MS = 500;

  @Override
  public Rival create() {
    return this;
  }

  @Override
  public HangTimeout hangTimeout() {
    return new HangTimeout(Duration.ofMinutes(1).plusMillis(SETTLE_MS + measureMs));
  }

  @Override
  public Map<ServiceMetric, Double> measure() throws Exception {
    FiringAudit audit = new FiringAudit();
    Service<?> service = opener.open(2 * HOUR_MS, audit);
    ProcessUsage used;
    try {
      used = idle(service, audit);
    } finally {
      service.close();
    }
    audit.verify(service.roundsDown());
    return Map.of(ServiceMetric.SHARE_OF_A_CORE, (double) used.cpuNs() / (double) used.wallNs());
  }

  private <T> ProcessUsage idle(Service<T> service, FiringAudit audit) throws InterruptedException {
    List<T> handles = new SplittableRandom(seed)
        .ints(timers, HOUR_MS, 2 * HOUR_MS)
        .mapToObj(delay -> service.start(System.nanoTime() + delay * Schedule.TICK_NS, 0, delay))
        .toList();
    ProcessUsage.soFar();
    System.gc();
    Thread.sleep(SETTLE_MS);
    ProcessUsage before = ProcessUsage.soFar();
    Thread.sleep(measureMs);
    ProcessUsage used = ProcessUsage.soFar().since(before);
    audit.stopped((int) handles.stream().filter(service::stop).count());
    return used;
  }
}
