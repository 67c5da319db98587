package dev.timerbench.harness.experiment.services;

/** One service on one workload at one rate or, with a rate of 0, idling. */
public record ServiceCell(String service, String workload, int offeredPerS) {
  /** Stands for a service in the cells that measure the caller alone. */
  static final String FLOOR = "no service";

  /** Begins the name of our service on any structure. */
  static final String OWN = "timerbench/";

  static ServiceCell idle(String service) {
    return new ServiceCell(service, "idle", 0);
  }

  boolean isFloor() {
    return service.equals(FLOOR);
  }

  boolean idles() {
    return offeredPerS == 0;
  }

  /** Returns the cell of another service on the same load. */
  ServiceCell of(String other) {
    return new ServiceCell(other, workload, offeredPerS);
  }

  @Override
  public String toString() {
    return service + ", " + workload + (idles() ? "" : String.format(", %,d/s", offeredPerS));
  }
}
