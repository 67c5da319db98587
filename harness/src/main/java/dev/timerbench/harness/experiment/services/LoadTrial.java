package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.threads.fork.Trial;
import dev.timerbench.workloads.Tape;
import java.nio.file.Path;
import java.time.Duration;

/** Plays a stored tape to a service: a warm-up, one longest delay to settle, and then the span. */
record LoadTrial(
    Service.Opener opener,
    String tapeFile,
    int longestDelayMs,
    int warmupMs,
    long measureMs,
    long longestSpanMs)
    implements Trial<Reading> {

  /** How long an overloaded service gets to work off its backlog. */
  private static final Duration DRAIN = Duration.ofSeconds(30);

  /**
   * The warm-up rehearses the measured span, whose start and end would else upset compiled code.
   */
  private static final int WARMUP_PARTS = 20;

  @Override
  public Duration length() {
    return Duration.ofMillis(warmupMs + 3L * longestDelayMs + longestSpanMs).plus(DRAIN);
  }

  @Override
  public Reading run() throws Exception {
    Schedule schedule = new Schedule(Tape.read(Path.of(tapeFile)));
    FiringAudit accounts = new FiringAudit();
    Service<?> service = opener.open(longestDelayMs, accounts);
    ProcessUsage used;
    long timers;
    try {
      // Neither the schedule's making nor the loading of the meters is charged to the service.
      ProcessUsage.soFar();
      System.gc();
      Caller<?> caller = new Caller<>(service, schedule);
      for (int part = 0; part < WARMUP_PARTS; part++) {
        play(caller, accounts, warmupMs / WARMUP_PARTS);
      }
      // Code that was not yet compiled may have fallen behind.
      caller.forgiveBacklog();
      play(caller, accounts, longestDelayMs);

      ProcessUsage before = ProcessUsage.soFar();
      long armingsBefore = caller.armings();
      playSpan(caller, accounts);
      used = ProcessUsage.soFar().since(before);
      timers = caller.armings() - armingsBefore;
      accounts.awaitFirings(DRAIN.plusMillis(longestDelayMs));
    } finally {
      service.close();
    }
    accounts.audit();
    return Reading.of(timers, used, accounts);
  }

  /**
   * A service that allocates little could miss every collection, and with it a cost that it has
   * only put off. So the span goes on until one has come, and the timers that it held up are due.
   */
  private void playSpan(Caller<?> caller, FiringAudit accounts) {
    long collections = ProcessUsage.collections();
    play(caller, accounts, measureMs);
    long spanMs = measureMs;
    for (boolean collected = ProcessUsage.collections() > collections;
        !collected && spanMs < longestSpanMs;
        spanMs += longestDelayMs) {
      collected = ProcessUsage.collections() > collections;
      long endNs = System.nanoTime() + longestDelayMs * Schedule.TICK_NS;
      accounts.watchUntil(endNs);
      caller.playUntil(endNs);
    }
  }

  private static void play(Caller<?> caller, FiringAudit accounts, long ms) {
    long now = System.nanoTime();
    long endNs = now + ms * Schedule.TICK_NS;
    accounts.watch(now, endNs);
    caller.playUntil(endNs);
  }
}
