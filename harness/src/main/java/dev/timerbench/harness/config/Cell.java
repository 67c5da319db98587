package dev.timerbench.harness.config;

/** One structure or service, by its label, on one workload at one point of the axes. */
public record Cell(String structure, String workload, Point point) {
  /** Stands for the empty structure that measures the harness's own cost. */
  public static final String FLOOR = "(floor)";

  public boolean measuresFloor() {
    return structure.equals(FLOOR);
  }

  @Override
  public String toString() {
    return structure + " on " + workload + (point.equals(Point.ORIGIN) ? "" : " at " + point);
  }
}
