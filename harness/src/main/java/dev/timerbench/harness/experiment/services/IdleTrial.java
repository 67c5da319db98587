package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.threads.fork.Trial;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;

/** Measures the share of a core that a service uses while its timers are all hours away. */
record IdleTrial(Service.Opener opener, int timers, int measureMs, long seed)
    implements Trial<Reading> {

  private static final int HOUR_MS = 3_600_000;

  /** Time for the compiler, and for services that queue their starts, to finish. */
  private static final long SETTLE_MS = 500;

  @Override
  public Duration length() {
    return Duration.ofMillis(SETTLE_MS + measureMs);
  }

  @Override
  public Reading run() throws Exception {
    FiringAudit accounts = new FiringAudit();
    Service<?> service = opener.open(2 * HOUR_MS, accounts);
    ProcessUsage used;
    try {
      used = idle(service);
    } finally {
      service.close();
    }
    accounts.audit();
    return Reading.of(0, used, accounts);
  }

  private <T> ProcessUsage idle(Service<T> service) throws InterruptedException {
    List<T> handles = new SplittableRandom(seed)
        .ints(timers, HOUR_MS, 2 * HOUR_MS)
        .mapToObj(delay -> service.start(System.nanoTime() + delay * Schedule.TICK_NS, delay))
        .toList();
    ProcessUsage.soFar();
    System.gc();
    Thread.sleep(SETTLE_MS);
    ProcessUsage before = ProcessUsage.soFar();
    Thread.sleep(measureMs);
    ProcessUsage used = ProcessUsage.soFar().since(before);
    handles.forEach(service::stop);
    return used;
  }
}
