package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Status;
import dev.timerbench.structures.contract.HangTimeout;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Ends a fork, with the reason, when a rival hangs or exits. It counts its own looks and not the
 * time, so that a process which was suspended is not taken to have hung.
 */
final class Watchdog {
  /** Frequent looks would show in the CPU time of a service that idles. */
  private static final Duration PERIOD_WITH_OWN_THREADS = Duration.ofSeconds(1);

  private final Duration period;
  private final List<GuardedRival> rivals;
  private final Path reportFile;
  private final long[] callsSeen;
  private final int[] idleLooks;

  /** Watches rivals, which must not be running yet. */
  Watchdog(List<GuardedRival> rivals, TurnTiming timing, Path reportFile) {
    this.period = timing.ownThreads() ? PERIOD_WITH_OWN_THREADS : Rival.WATCH_PERIOD;
    this.rivals = rivals;
    this.reportFile = reportFile;
    this.callsSeen = new long[rivals.size()];
    this.idleLooks = new int[rivals.size()];
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
    ExitHooks.onCall(this::blameForExit);
  }

  /** Writes the report of a race that ran to its end. */
  synchronized void report() {
    write(rivals);
  }

  private void watch() {
    while (true) {
      LockSupport.parkNanos(period.toNanos());
      for (int index = 0; index < rivals.size(); index++) {
        look(index);
      }
    }
  }

  private void look(int index) {
    GuardedRival rival = rivals.get(index);
    if (rival.worker() == null) {
      return;
    }
    Duration idle = period.multipliedBy(++idleLooks[index]);
    if (rival.unguarded.hasProgressed(idle) || rival.calls() != callsSeen[index]) {
      callsSeen[index] = rival.calls();
      idleLooks[index] = 0;
    } else if (idle.compareTo(rival.hangTimeout()) > 0) {
      rival.dropOut(Status.FAILED, new HangTimeout(rival.hangTimeout()).message());
      end();
    }
  }

  private void blameForExit(Thread caller) {
    rivals.stream()
        .filter(rival -> caller.equals(rival.worker()) || rivals.size() == 1)
        .forEach(rival -> rival.dropOut(Status.FAILED, "it called System.exit"));
    end();
  }

  private synchronized void end() {
    try {
      write(rivals.stream().filter(rival -> !rival.isRacing()).toList());
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private void write(List<GuardedRival> known) {
    Map<String, ForkReport.Entry> entries = new HashMap<>();
    known.forEach(rival -> entries.put(rival.name, rival.entry()));
    new ForkReport(entries, ManagementFactory.getRuntimeMXBean().getInputArguments())
        .write(reportFile);
  }
}
