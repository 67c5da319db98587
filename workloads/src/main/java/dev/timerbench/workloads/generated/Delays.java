package dev.timerbench.workloads.generated;

import java.util.function.DoubleSupplier;
import org.apache.commons.math3.distribution.ExponentialDistribution;
import org.apache.commons.math3.distribution.LogNormalDistribution;
import org.apache.commons.math3.distribution.UniformRealDistribution;
import org.apache.commons.math3.random.RandomGenerator;

/**
 * A distribution of spans of time, in ticks. The generator rounds each draw to at least one tick.
 */
public sealed interface Delays {
  /** The longest span that can be stated or drawn: 34 years of milliseconds. */
  long LIMIT = 1L << 40;

  DoubleSupplier sampler(RandomGenerator random);

  /** Always the same span. */
  record Fixed(long ticks) implements Delays {
    public Fixed {
      checkTicks("ticks", (double) ticks);
    }

    @Override
    public DoubleSupplier sampler(RandomGenerator random) {
      return () -> (double) ticks;
    }
  }

  /** Any whole number from min to max, equally likely. */
  record Uniform(long min, long max) implements Delays {
    public Uniform {
      checkRange(min, max);
    }

    @Override
    public DoubleSupplier sampler(RandomGenerator random) {
      return new UniformRealDistribution(random, min - 0.5, max + 0.5)::sample;
    }
  }

  /** Every decade from min to max equally likely. */
  record LogUniform(long min, long max) implements Delays {
    public LogUniform {
      checkRange(min, max);
    }

    @Override
    public DoubleSupplier sampler(RandomGenerator random) {
      var exponents =
          new UniformRealDistribution(random, Math.log((double) min), Math.log(max + 0.5));
      return () -> Math.exp(exponents.sample());
    }
  }

  /** The gaps between independent arrivals. */
  record Exponential(double mean) implements Delays {
    public Exponential {
      checkTicks("mean", mean);
    }

    @Override
    public DoubleSupplier sampler(RandomGenerator random) {
      return new ExponentialDistribution(random, mean)::sample;
    }
  }

  /** A long tail, as request latencies have; sigma is the deviation of the natural logarithm. */
  record LogNormal(double median, double sigma) implements Delays {
    public LogNormal {
      checkTicks("median", median);
      Bounds.check("sigma", sigma, 0.001, 5);
    }

    @Override
    public DoubleSupplier sampler(RandomGenerator random) {
      return new LogNormalDistribution(random, Math.log(median), sigma)::sample;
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
