package dev.timerbench.harness.config;

import java.util.List;

/** A workload at one point: the tape that all rivals play, close together in time. */
public record WorkloadPoint(WorkloadSource load, Point point) {
  public Cell cell(String structure) {
    return new Cell(structure, load.name(), point);
  }

  public List<Cell> cells(List<String> structures) {
    return structures.stream().map(this::cell).toList();
  }
}
