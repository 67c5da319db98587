package dev.timerbench.harness.stats;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;

/** What a ratio shows of one structure against another. It prints as in ratios.csv. */
public enum Verdict {
  FASTER,
  SLOWER,
  /** Shown to be within {@link #TOLERANCE} of it, even if also shown to differ. */
  EQUAL,
  UNDECIDED;

  public static final double TOLERANCE = 0.05;

  static Verdict of(Estimate ratio) {
    if (ratio.high() <= 1 + TOLERANCE && ratio.low() >= 1 / (1 + TOLERANCE)) {
      return EQUAL;
    }
    if (ratio.high() < 1) {
      return FASTER;
    }
    return ratio.low() > 1 ? SLOWER : UNDECIDED;
  }

  /** Returns the points of an axis whose ratios have this verdict, ascending. */
  public List<Double> pointsIn(NavigableMap<Double, Ratio> ratios) {
    return ratios.entrySet().stream()
        .filter(at -> at.getValue().verdict() == this)
        .map(Map.Entry::getKey)
        .toList();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
