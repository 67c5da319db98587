package dev.timerbench.workloads.generated;

import org.apache.commons.math3.special.Erf;

/**
 * A distribution of spans of time, in ticks. The generator rounds each draw to at least one tick.
 */
public sealed interface Delays {
  /** The longest span that can be stated or drawn: 34 years of milliseconds. */
  long LIMIT = 1L << 40;

  /** A distribution with no upper bound is cut off where only this share of spans are longer. */
  double RAREST = 1e-9;

  /** Returns the span that a share of all spans exceed, for a share between 0 and 1. */
  double exceededBy(double share);

  default boolean hasUpperBound() {
    return true;
  }

  /** Always the same span. */
  record Fixed(long ticks) implements Delays {
    public Fixed {
      checkTicks("ticks", (double) ticks);
    }

    @Override
    public double exceededBy(double share) {
      return (double) ticks;
    }
  }

  /** Any whole number from min to max, equally likely. */
  record Uniform(long min, long max) implements Delays {
    public Uniform {
      checkRange(min, max);
    }

    @Override
    public double exceededBy(double share) {
      return Math.min((double) max, max + 0.5 - share * (double) (max - min + 1));
    }
  }

  /** Every decade from min to max equally likely. */
  record LogUniform(long min, long max) implements Delays {
    public LogUniform {
      checkRange(min, max);
    }

    @Override
    public double exceededBy(double share) {
      return Math.min((double) max, (max + 0.5) * Math.pow((double) min / (max + 0.5), share));
    }
  }

  /** The gaps between independent arrivals. */
  record Exponential(double mean) implements Delays {
    public Exponential {
      checkTicks("mean", mean);
    }

    @Override
    public double exceededBy(double share) {
      return -mean * Math.log(share);
    }

    @Override
    public boolean hasUpperBound() {
      return false;
    }
  }

  /** A long tail, as request latencies have; sigma is the deviation of the natural logarithm. */
  record LogNormal(double median, double sigma) implements Delays {
    public LogNormal {
      checkTicks("median", median);
      Bounds.check("sigma", sigma, 0.001, 5);
    }

    @Override
    public double exceededBy(double share) {
      return median * Math.exp(sigma * Math.sqrt(2) * Erf.erfcInv(2 * share));
    }

    @Override
    public boolean hasUpperBound() {
      return false;
    }
  }

  private static void checkRange(long min, long max) {
    checkTicks("min", (double) min);
    Bounds.check("max", (double) max, (double) min, (double) LIMIT);
  }

  private static void checkTicks(String name, double ticks) {
    Bounds.check(name, ticks, 1, (double) LIMIT);
  }
}
