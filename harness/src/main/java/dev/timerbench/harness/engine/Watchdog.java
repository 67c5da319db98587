package dev.timerbench.harness.engine;

import dev.timerbench.harness.check.Patience;
import dev.timerbench.harness.results.Status;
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
  private final List<Lane> lanes;
  private final Path reportFile;
  private final long[] callsSeen;
  private final int[] idleLooks;

  /** Watches lanes, which must not be running yet. */
  Watchdog(List<Lane> lanes, Path reportFile) {
    this.lanes = lanes;
    this.reportFile = reportFile;
    this.callsSeen = new long[lanes.size()];
    this.idleLooks = new int[lanes.size()];
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
    Exits.onCall(this::blameForExit);
  }

  /** Writes the report of a race that ran to its end. */
  synchronized void report() {
    write(lanes);
  }

  private void watch() {
    while (true) {
      LockSupport.parkNanos(Rival.WATCH_PERIOD.toNanos());
      for (int index = 0; index < lanes.size(); index++) {
        look(index);
      }
    }
  }

  private void look(int index) {
    Lane lane = lanes.get(index);
    if (lane.worker() == null) {
      return;
    }
    Duration idle = Rival.WATCH_PERIOD.multipliedBy(++idleLooks[index]);
    if (lane.rival.hasProgressed(idle) || lane.calls() != callsSeen[index]) {
      callsSeen[index] = lane.calls();
      idleLooks[index] = 0;
    } else if (idle.compareTo(lane.patience()) > 0) {
      lane.dropOut(Status.FAILED, new Patience(lane.patience()).complaint());
      end();
    }
  }

  private void blameForExit(Thread caller) {
    lanes.stream()
        .filter(lane -> caller.equals(lane.worker()) || lanes.size() == 1)
        .forEach(lane -> lane.dropOut(Status.FAILED, "it called System.exit"));
    end();
  }

  private synchronized void end() {
    try {
      write(lanes.stream().filter(lane -> !lane.isRacing()).toList());
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private void write(List<Lane> known) {
    Map<String, ForkReport.Entry> entries = new HashMap<>();
    known.forEach(lane -> entries.put(lane.name, lane.entry()));
    new ForkReport(entries, ManagementFactory.getRuntimeMXBean().getInputArguments())
        .write(reportFile);
  }
}
