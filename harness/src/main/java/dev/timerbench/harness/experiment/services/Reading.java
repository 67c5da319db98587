package dev.timerbench.harness.experiment.services;

import java.io.Serializable;

/**
 * What the whole process did in a measured span. Lateness is NaN if nothing fired.
 *
 * @param timers how many were started or reset
 */
public record Reading(
    long timers,
    ProcessUsage used,
    double lateP50Ns,
    double lateP99Ns,
    double lateP999Ns,
    double lateMaxNs)
    implements Serializable {

  static Reading of(long timers, ProcessUsage used, FiringAudit accounts) {
    return new Reading(
        timers,
        used,
        accounts.latenessNs(50),
        accounts.latenessNs(99),
        accounts.latenessNs(99.9),
        accounts.latenessNs(100));
  }

  double achievedPerS() {
    return 1e9 * (double) timers / (double) used.wallNs();
  }

  double shareOfACore() {
    return shareOfTime(used.cpuNs());
  }

  double shareOfTime(long ns) {
    return (double) ns / (double) used.wallNs();
  }

  /** Returns NaN for fewer than ten steps of the clock, which would be mostly rounding. */
  double cpuNsPerTimer() {
    return used.cpuNs() < 10 * ProcessUsage.CPU_STEP_NS ? Double.NaN : perTimer(used.cpuNs());
  }

  double perTimer(long total) {
    return timers == 0 ? Double.NaN : (double) total / (double) timers;
  }

  @Override
  public String toString() {
    return timers == 0
        ? String.format("%.1f%% of a core", 100 * shareOfACore())
        : String.format("%,.0f/s", achievedPerS())
            + (Double.isNaN(cpuNsPerTimer())
                ? ""
                : String.format(", %.0f ns of CPU each", cpuNsPerTimer()))
            + (Double.isNaN(lateP99Ns) ? "" : String.format(", p99 %.1f ms late", lateP99Ns / 1e6));
  }
}
