package dev.timerbench.harness.experiment.paper.cells;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Point;
import java.io.Serializable;
import java.util.Locale;

/** One scheme in one study, at one value of the study's axis. */
public record PaperCase(Study study, Scheme scheme, int value) implements Serializable {
  /** The study stands in the workload's place. */
  public Cell cell() {
    return new Cell(
        scheme.label(),
        study.name().toLowerCase(Locale.ROOT).replace('_', '-'),
        study.axis.isEmpty() ? Point.ORIGIN : Point.ORIGIN.with(Axis.of(study.axis), value));
  }
}
