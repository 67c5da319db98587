package dev.timerbench.harness.cli;

import dev.timerbench.harness.advice.TickLength;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say when a run has measured enough. */
final class StopOptions {
  @Option(
      names = "--precision",
      paramLabel = "SHARE",
      description = "Go on until the leaders' ratios are known to this, such as 2%%.")
  @Nullable
  String precision;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "Spend up to this long in all, such as 10m. Every cell is still measured once.")
  @Nullable
  String time;

  Planner applyTo(Planner planner) {
    Double share =
        precision == null ? null : Arguments.number("--precision", precision, "a share such as 2%");
    if (share != null && (share < 0.001 || share >= 1)) {
      throw new InputException(
          "--precision is a share such as 2% or 0.02, from 0.1% to under 100%, not " + precision);
    }
    if (time == null) {
      return planner.until(share, null);
    }
    double seconds = Math.ceil(TickLength.nanos("--time", time) / 1e9);
    Bounds.check("--time, in seconds,", seconds, 1, Timing.UNLIMITED_S);
    return planner.until(share, (int) seconds);
  }
}
