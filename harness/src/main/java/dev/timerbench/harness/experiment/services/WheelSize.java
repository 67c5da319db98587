package dev.timerbench.harness.experiment.services;

import dev.timerbench.workloads.generated.Bounds;
import java.io.Serializable;

/** How a {@code HashedWheelTimer} is built. */
public record WheelSize(int slots, int tickMs) implements Serializable {
  public static final WheelSize NETTYS_DEFAULT = new WheelSize(512, 100);

  public WheelSize {
    Bounds.check("slots", slots, 1, 1 << 24);
    Bounds.check("tick-ms", tickMs, 1, 10_000);
  }

  @Override
  public String toString() {
    return slots + " slots of " + tickMs + " ms";
  }
}
