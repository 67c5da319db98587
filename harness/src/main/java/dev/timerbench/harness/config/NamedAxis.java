package dev.timerbench.harness.config;

import com.fasterxml.jackson.annotation.JsonValue;

/** An axis that only one experiment knows, such as the number of threads. */
public record NamedAxis(String title) implements Axis {
  @JsonValue
  @Override
  public String toString() {
    return title;
  }
}
