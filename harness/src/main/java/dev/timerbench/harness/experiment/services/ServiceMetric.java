package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.stats.Estimate;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A figure of a running service. Its key is its column in the tables. */
enum ServiceMetric implements Metric {
  ACHIEVED_PER_S("Achieved rate"),
  LATE_P50_NS("Lateness, median"),
  LATE_P99_NS("Lateness, p99"),
  LATE_P999_NS("Lateness, p99.9"),
  LATE_MAX_NS("Lateness, worst"),
  CPU_NS_PER_TIMER("CPU per timer"),
  ALLOC_BYTES_PER_TIMER("Allocation per timer"),
  GC_SHARE("Time in GC"),
  EARLY_SHARE("Fired early"),
  EARLY_MAX_NS("Early, worst"),
  HELD_BYTES("Memory held"),
  SHARE_OF_A_CORE("Share of a core");

  /** Below this share of the offered rate, a service has fallen behind. */
  static final double KEPT_UP = 0.95;

  private final String title;

  ServiceMetric(String title) {
    this.title = title;
  }

  static Set<ServiceMetric> underLoad() {
    return EnumSet.range(ACHIEVED_PER_S, HELD_BYTES);
  }

  @Override
  public String title() {
    return title;
  }

  /**
   * Returns a cell's figure, or NaN. It is a median, since one collection can decide a fork's
   * lateness.
   */
  double of(Optional<Outcome> outcome) {
    return outcome.map(known -> Estimate.median(known, this)).orElse(Double.NaN);
  }

  String format(double value) {
    return switch (this) {
      case ACHIEVED_PER_S -> Numbers.count(value);
      case ALLOC_BYTES_PER_TIMER, HELD_BYTES -> Numbers.bytes(value);
      case GC_SHARE, EARLY_SHARE, SHARE_OF_A_CORE -> Numbers.percent(value);
      default -> Numbers.nanos(value);
    };
  }
}
