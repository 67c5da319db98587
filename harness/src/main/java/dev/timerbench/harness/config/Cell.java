package dev.timerbench.harness.config;

/**
 * One thing to measure.
 *
 * @param structure the label of a structure or a service
 * @param workload what it is made to do, in the terms of its experiment
 * @param point the values of the swept axes
 */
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
