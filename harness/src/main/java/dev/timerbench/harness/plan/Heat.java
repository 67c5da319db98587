package dev.timerbench.harness.plan;

/** A workload at one point: the tape that all rivals play, close together in time. */
public record Heat(Load load, Point point) {
  public Cell cell(String structure) {
    return new Cell(structure, load.name(), point);
  }
}
