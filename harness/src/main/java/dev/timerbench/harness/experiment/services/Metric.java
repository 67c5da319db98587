package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.threads.CellResults;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** A figure of a service under load. It prints as its column in services.csv. */
enum Metric {
  ACHIEVED_PER_S("Achieved rate"),
  LATE_P50_NS("Lateness, median"),
  LATE_P99_NS("Lateness, p99"),
  LATE_P999_NS("Lateness, p99.9"),
  LATE_MAX_NS("Lateness, worst"),
  CPU_NS_PER_TIMER("CPU per timer"),
  ALLOC_BYTES_PER_TIMER("Allocation per timer"),
  GC_SHARE("Time in GC");

  private final String title;

  Metric(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  double of(CellResults<ServiceCell, Reading> cell) {
    return cell.median(this::of);
  }

  String format(double value) {
    return switch (this) {
      case ACHIEVED_PER_S -> Numbers.count(value);
      case ALLOC_BYTES_PER_TIMER -> Numbers.bytes(value);
      case GC_SHARE -> Numbers.percent(value);
      default -> Numbers.nanos(value);
    };
  }

  private double of(Reading reading) {
    return switch (this) {
      case ACHIEVED_PER_S -> reading.achievedPerS();
      case LATE_P50_NS -> reading.lateP50Ns();
      case LATE_P99_NS -> reading.lateP99Ns();
      case LATE_P999_NS -> reading.lateP999Ns();
      case LATE_MAX_NS -> reading.lateMaxNs();
      case CPU_NS_PER_TIMER -> reading.cpuNsPerTimer();
      case ALLOC_BYTES_PER_TIMER -> reading.perTimer(reading.used().allocatedBytes());
      case GC_SHARE ->
        reading.shareOfTime(TimeUnit.MILLISECONDS.toNanos(reading.used().gcMs()));
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
