package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Estimate;
import java.util.Locale;
import java.util.Optional;

/**
 * A cell's costs besides the time per event, such as memory or one operation's time, as they are
 * shown.
 */
public final class CostFigures {
  private CostFigures() {}

  /** Returns a cost, if it was measured. Only an operation's has an interval. */
  static Optional<Estimate> estimate(CellTime row, Cost cost) {
    return Estimate.of(row.outcome(), cost)
        .map(all -> cost.isOperation() ? all.notBelowZero() : Estimate.withoutInterval(all.mean()));
  }

  /** Returns whether an operation is quicker than reading the clock, and cannot be told from 0. */
  static boolean isBelowResolution(CellTime row, Cost cost) {
    return cost.isOperation()
        && estimate(row, cost)
            .filter(time -> time.mean() == 0
                || (time.low() == 0 && time.mean() < value(row, Cost.CLOCK_FLOOR_NS)))
            .isPresent();
  }

  /** Returns a cost's value; NaN if it was not measured, or is below the resolution. */
  public static double value(CellTime row, Cost cost) {
    return isBelowResolution(row, cost)
        ? Double.NaN
        : estimate(row, cost).orElse(Estimate.NONE).mean();
  }

  /** Prints a cost, with its unit where that is short. */
  public static String format(Cost cost, double value) {
    return switch (cost.unit()) {
      case NANOSECONDS -> Numbers.nanos(value);
      case BYTES -> Numbers.bytes(value);
      case PERCENT -> Numbers.percent(value / 100);
      case TICKS, COUNT -> Numbers.count(value);
    };
  }

  /** Returns the unit of a cost's bare values. */
  static String unit(Cost cost) {
    return cost.unit() == Cost.Unit.COUNT ? "" : cost.unit().name().toLowerCase(Locale.ROOT);
  }
}
