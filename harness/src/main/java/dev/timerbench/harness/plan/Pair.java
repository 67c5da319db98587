package dev.timerbench.harness.plan;

/** Two entrants, by label, whose crossovers the user wants located. */
public record Pair(String first, String second) {
  public boolean joins(String one, String other) {
    return (first.equals(one) && second.equals(other))
        || (first.equals(other) && second.equals(one));
  }
}
