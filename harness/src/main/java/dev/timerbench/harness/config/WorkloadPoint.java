package dev.timerbench.harness.config;

/** A workload at one point: the tape that all rivals play, close together in time. */
public record WorkloadPoint(WorkloadSource load, Point point) {
  public Cell cell(String structure) {
    return new Cell(structure, load.name(), point);
  }
}
