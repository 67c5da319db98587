package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.structures.contract.HangTimeout;
import dev.timerbench.workloads.Tape;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** Plays a stored tape to a service: a warm-up, one longest delay to settle, and then the span. */
record LoadRival(
    Service.Opener opener,
    String tapeFile,
    boolean secondThread,
    int longestDelayMs,
    int warmupMs,
    long measureMs,
    long longestSpanMs)
    implements Rival, RivalFactory {

  /** A span that has seen no collection goes on, up to this many times its length. */
  static final int MOST_SPANS = 2;

  /** How long an overloaded service gets to work off its backlog. */
  private static final Duration DRAIN = Duration.ofSeconds(30);

  /**
   * The warm-up rehearses the measured span, whose start and end would else upset compiled code.
   */
  private static final int WARMUP_PARTS = 20;

  @Override
  public Rival create() {
    return this;
  }

  @Override
  public HangTimeout hangTimeout() {
    return new HangTimeout(
        DRAIN.plusMinutes(1).plusMillis(warmupMs + 3L * longestDelayMs + longestSpanMs));
  }

  @Override
  public Map<ServiceMetric, Double> measure() throws Exception {
    Schedule schedule = new Schedule(Tape.read(Path.of(tapeFile)));
    FiringAudit audit = new FiringAudit();
    Service<?> service = opener.open(longestDelayMs, audit);
    ProcessUsage used;
    double timers;
    try {
      // Neither the schedule's making nor the loading of the meters is charged to the service.
      ProcessUsage.soFar();
      System.gc();
      try (Caller<?> caller = new Caller<>(service, schedule, audit, secondThread)) {
        for (int part = 0; part < WARMUP_PARTS; part++) {
          play(caller, audit, warmupMs / WARMUP_PARTS);
        }
        // Code that was not yet compiled may have fallen behind.
        caller.forgiveBacklog();
        play(caller, audit, longestDelayMs);

        ProcessUsage before = ProcessUsage.soFar();
        long armingsBefore = caller.armings();
        playSpan(caller, audit);
        used = ProcessUsage.soFar().since(before);
        timers = (double) (caller.armings() - armingsBefore);
      }
      audit.awaitFirings(DRAIN.plusMillis(longestDelayMs));
    } finally {
      service.close();
    }
    audit.verify(service.roundsDown());
    return Map.of(
        ServiceMetric.ACHIEVED_PER_S,
        1e9 * timers / (double) used.wallNs(),
        ServiceMetric.LATE_P50_NS,
        audit.latenessNs(50),
        ServiceMetric.LATE_P99_NS,
        audit.latenessNs(99),
        ServiceMetric.LATE_P999_NS,
        audit.latenessNs(99.9),
        ServiceMetric.LATE_MAX_NS,
        audit.latenessNs(100),
        ServiceMetric.EARLY_SHARE,
        audit.earlyShare(),
        ServiceMetric.EARLY_MAX_NS,
        (double) audit.worstEarlyNs(),
        ServiceMetric.CPU_NS_PER_TIMER,
        (double) used.cpuNs() / timers,
        ServiceMetric.ALLOC_BYTES_PER_TIMER,
        (double) used.allocatedBytes() / timers,
        ServiceMetric.GC_SHARE,
        1e6 * (double) used.gcMs() / (double) used.wallNs());
  }

  /**
   * A service that allocates little could miss every collection, and with it a cost that it has
   * only put off. So the span goes on until one has come, and the timers that it held up are due.
   */
  private void playSpan(Caller<?> caller, FiringAudit audit) {
    long collections = ProcessUsage.collections();
    play(caller, audit, measureMs);
    long spanMs = measureMs;
    for (boolean collected = ProcessUsage.collections() > collections;
        !collected && spanMs < longestSpanMs;
        spanMs += longestDelayMs) {
      collected = ProcessUsage.collections() > collections;
      long endNs = System.nanoTime() + longestDelayMs * Schedule.TICK_NS;
      audit.watchUntil(endNs);
      caller.playUntil(endNs);
    }
  }

  private static void play(Caller<?> caller, FiringAudit audit, long ms) {
    long now = System.nanoTime();
    long endNs = now + ms * Schedule.TICK_NS;
    audit.watch(now, endNs);
    caller.playUntil(endNs);
  }
}
