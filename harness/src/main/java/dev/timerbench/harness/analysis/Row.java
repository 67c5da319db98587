package dev.timerbench.harness.analysis;

import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.results.Outcome;

/** A cell that was measured, with its nanoseconds per event. */
public record Row(Outcome outcome, Estimate time) {
  public Cell cell() {
    return outcome.cell();
  }

  public String structure() {
    return cell().structure();
  }
}
