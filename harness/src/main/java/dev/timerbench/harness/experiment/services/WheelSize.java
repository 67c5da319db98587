package dev.timerbench.harness.experiment.services;

import dev.timerbench.workloads.generated.Bounds;
import java.io.Serializable;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a {@code HashedWheelTimer} is built. */
public record WheelSize(int slots, int tickMs) implements Serializable {
  public static final WheelSize NETTYS_DEFAULT = new WheelSize(512, 100);

  private static final Pattern IN_A_NAME = Pattern.compile("@(\\d{1,9})x(\\d{1,9})ms$");

  public WheelSize {
    Bounds.check("slots", slots, 1, 1 << 24);
    Bounds.check("tick-ms", tickMs, 1, 10_000);
  }

  /** Reads the end of a name such as {@code netty-wheel-timer#1@512x100ms}. */
  public static Optional<WheelSize> in(String name) {
    return Optional.of(IN_A_NAME.matcher(name))
        .filter(Matcher::find)
        .map(size ->
            new WheelSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
  }

  @Override
  public String toString() {
    return slots + " slots of " + tickMs + " ms";
  }
}
