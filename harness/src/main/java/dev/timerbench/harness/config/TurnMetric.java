package dev.timerbench.harness.config;

/** What the engine measures in every rival's turns. */
public enum TurnMetric implements Metric {
  NS_PER_EVENT("Time per event"),
  ALLOC_BYTES_PER_EVENT("Allocation per event");

  private final String title;

  TurnMetric(String title) {
    this.title = title;
  }

  @Override
  public String title() {
    return title;
  }
}
