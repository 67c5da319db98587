package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.engine.fork.RetainedMemory;
import dev.timerbench.harness.engine.fork.Rival;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.structures.contract.HangTimeout;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/**
 * Plays a stored schedule to a service: first until it is in its steady state, and then the span.
 */
record LoadRival(
    Service.Opener opener,
    String scheduleFile,
    Caller.Habits habits,
    int longestDelayMs,
    int warmupMs,
    long measureMs,
    long longestSpanMs)
    implements Rival, RivalFactory {

  /** A span that has seen no collection goes on, up to this many times its length. */
  static final int MOST_SPANS = 2;

  /**
   * Delays of up to this long are waited out. The history of longer ones is played at full speed.
   */
  private static final int LONGEST_WAIT_MS = 1000;

  /** How long an overloaded service gets to work off its backlog. */
  private static final Duration DRAIN = Duration.ofSeconds(30);

  /**
   * The warm-up rehearses the measured span, whose start and end would else upset compiled code.
   */
  private static final int WARMUP_PARTS = 20;

  /** With fewer firings in the span, this many extra timers are started to show the lateness. */
  private static final int LEAST_FIRINGS = 100;

  private static final int PROBE_MS = 5;

  /** Longer than the tick of Netty's default wheel. */
  private static final int SETTLE_MS = 150;

  @Override
  public Rival create() {
    return this;
  }

  @Override
  public HangTimeout hangTimeout() {
    return new HangTimeout(DRAIN.plusMinutes(3).plusMillis(warmupMs + longestSpanMs));
  }

  @Override
  public Map<ServiceMetric, Double> measure() throws Exception {
    Schedule schedule = Schedule.read(Path.of(scheduleFile));
    // Counting takes milliseconds, for which the caller must not stall.
    double ratePerS = schedule.ratePerS();
    FiringAudit audit = new FiringAudit();
    Service<?> service = opener.open(longestDelayMs, audit);
    Map<ServiceMetric, Double> figures = new EnumMap<>(ServiceMetric.class);
    try {
      try (Caller<?> caller = new Caller<>(service, schedule, audit, habits)) {
        // Neither the schedule's making nor the loading of the meters is charged to the service.
        ProcessUsage.soFar();
        long bytesBefore = RetainedMemory.usedAfterCollection();
        reachSteadyState(caller, audit);
        measureSpan(caller, audit, ratePerS, figures);
        if (audit.watchedFirings() < LEAST_FIRINGS) {
          probeLateness(caller, audit);
        }
        // The collection must not hold up a timer whose lateness counts.
        caller.playFor(SETTLE_MS);
        figures.put(ServiceMetric.HELD_BYTES, (double)
            Math.max(0, RetainedMemory.usedAfterCollection() - bytesBefore));
      }
      audit.awaitFirings(DRAIN.plusMillis(LONGEST_WAIT_MS));
    } finally {
      service.close();
    }
    audit.verify(service.roundsDown());
    figures.put(ServiceMetric.LATE_P50_NS, audit.latenessNs(50));
    figures.put(ServiceMetric.LATE_P99_NS, audit.latenessNs(99));
    figures.put(ServiceMetric.LATE_P999_NS, audit.latenessNs(99.9));
    figures.put(ServiceMetric.LATE_MAX_NS, audit.latenessNs(100));
    figures.put(ServiceMetric.EARLY_SHARE, audit.earlyShare());
    figures.put(ServiceMetric.EARLY_MAX_NS, (double) audit.worstEarlyNs());
    return figures;
  }

  private void reachSteadyState(Caller<?> caller, FiringAudit audit) {
    boolean waits = longestDelayMs <= LONGEST_WAIT_MS;
    if (!waits) {
      caller.playHistory();
      awaitBacklog(caller);
    }
    for (int part = 0; part < WARMUP_PARTS; part++) {
      play(caller, audit, warmupMs / WARMUP_PARTS);
    }
    // Code that was not yet compiled may have fallen behind.
    caller.forgiveBacklog();
    if (waits) {
      play(caller, audit, longestDelayMs);
    }
  }

  /** A service that queues its starts has taken in the history once a later timer has fired. */
  private static void awaitBacklog(Caller<?> caller) {
    long ms = SETTLE_MS;
    while (!caller.firesWithin(ms) && ms < DRAIN.toMillis() / 2) {
      ms *= 2;
    }
  }

  private void measureSpan(
      Caller<?> caller, FiringAudit audit, double ratePerS, Map<ServiceMetric, Double> figures) {
    ProcessUsage before = ProcessUsage.soFar();
    long playedBefore = caller.playedToNs();
    playSpan(caller, audit);
    double timers = ratePerS * (double) (caller.playedToNs() - playedBefore) / 1e9;
    ProcessUsage used = ProcessUsage.soFar().since(before);
    figures.put(ServiceMetric.ACHIEVED_PER_S, 1e9 * timers / (double) used.wallNs());
    figures.put(ServiceMetric.CPU_NS_PER_TIMER, (double) used.cpuNs() / timers);
    figures.put(ServiceMetric.ALLOC_BYTES_PER_TIMER, (double) used.allocatedBytes() / timers);
    figures.put(ServiceMetric.GC_SHARE, 1e6 * (double) used.gcMs() / (double) used.wallNs());
  }

  /**
   * A service that allocates little could miss every collection, and with it a cost that it has
   * only put off. So the span goes on until one has come, and the timers that it held up are due.
   */
  private void playSpan(Caller<?> caller, FiringAudit audit) {
    long collections = ProcessUsage.collections();
    play(caller, audit, measureMs);
    long stepMs = Math.min(longestDelayMs, LONGEST_WAIT_MS);
    long spanMs = measureMs;
    for (boolean collected = ProcessUsage.collections() > collections;
        !collected && spanMs < longestSpanMs;
        spanMs += stepMs) {
      collected = ProcessUsage.collections() > collections;
      long endNs = System.nanoTime() + stepMs * Schedule.TICK_NS;
      audit.watchUntil(endNs);
      caller.playUntil(endNs);
    }
  }

  /** They come after the span, so that their wake-ups are not charged to a quiet load. */
  private static void probeLateness(Caller<?> caller, FiringAudit audit) {
    long now = System.nanoTime();
    audit.watch(now, now + DRAIN.toNanos());
    for (int probe = 0; probe < LEAST_FIRINGS; probe++) {
      caller.startExtra(PROBE_MS);
      caller.playFor(PROBE_MS);
    }
    audit.watchUntil(System.nanoTime());
  }

  private static void play(Caller<?> caller, FiringAudit audit, long ms) {
    long now = System.nanoTime();
    long endNs = now + ms * Schedule.TICK_NS;
    audit.watch(now, endNs);
    caller.playUntil(endNs);
  }
}
