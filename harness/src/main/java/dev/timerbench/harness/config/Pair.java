package dev.timerbench.harness.config;

/** Two entrants, by label, that the user wants compared. */
public record Pair(String first, String second) {
  public boolean has(String label) {
    return first.equals(label) || second.equals(label);
  }

  public boolean joins(String one, String other) {
    return (first.equals(one) && second.equals(other))
        || (first.equals(other) && second.equals(one));
  }
}
