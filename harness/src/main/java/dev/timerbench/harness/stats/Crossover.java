package dev.timerbench.harness.stats;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.stream.IntStream;

/**
 * A range in which one structure overtakes another. Each is faster at its end of the range, and
 * neither is at any point measured inside it.
 *
 * @param estimate where their interpolated ratio is 1
 * @param ratios the first's time over the second's, at both ends and at every point between
 */
public record Crossover(
    String fasterBelow,
    String fasterAbove,
    Axis axis,
    double estimate,
    NavigableMap<Double, Ratio> ratios) {
  /** How well the place is known. It prints as in crossovers.csv. */
  public enum State {
    /** The range is within the resolution, or has no value inside it. */
    LOCATED,
    /** The two are shown equal all through the range, to within the resolution of its ends. */
    EQUAL,
    OPEN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Two neighbouring points. */
  public record Gap(double from, double to) {}

  /** Finds every crossover of two curves, from the points that both have. */
  public static List<Crossover> between(Curve a, Curve b, Axis axis) {
    List<Crossover> found = new ArrayList<>();
    Verdict last = Verdict.UNDECIDED;
    double lastLead = 0;
    for (var point : a.over(b).entrySet()) {
      Verdict verdict = point.getValue().verdict();
      if (verdict == Verdict.FASTER || verdict == Verdict.SLOWER) {
        if (last != Verdict.UNDECIDED && last != verdict) {
          found.add(
              last == Verdict.FASTER
                  ? across(a, b, axis, lastLead, point.getKey())
                  : across(b, a, axis, lastLead, point.getKey()));
        }
        last = verdict;
        lastLead = point.getKey();
      }
    }
    return found;
  }

  /** The ratio may pass 1 several times; the estimate is the mean of those places. */
  private static Crossover across(Curve below, Curve above, Axis axis, double low, double high) {
    NavigableMap<Double, Ratio> ratios = below.over(above).subMap(low, true, high, true);
    double[] places = ratios.keySet().stream().mapToDouble(axis::position).toArray();
    double[] logs =
        ratios.values().stream().mapToDouble(ratio -> ratio.log().value()).toArray();
    double position = IntStream.range(1, logs.length)
        .filter(i -> (logs[i - 1] < 0) != (logs[i] < 0))
        .mapToDouble(i ->
            places[i - 1] + (places[i] - places[i - 1]) * logs[i - 1] / (logs[i - 1] - logs[i]))
        .average()
        .orElseThrow();
    return new Crossover(
        below.structure(), above.structure(), axis, axis.valueAt(position), ratios);
  }

  public double low() {
    return ratios.firstKey();
  }

  public double high() {
    return ratios.lastKey();
  }

  public State state() {
    if (!isWide(new Gap(low(), high()))) {
      return State.LOCATED;
    }
    return wideGaps().isEmpty() && pointsThatAre(Verdict.UNDECIDED).isEmpty()
        ? State.EQUAL
        : State.OPEN;
  }

  /** Returns the points of the range that have a verdict, ascending. */
  public List<Double> pointsThatAre(Verdict verdict) {
    return verdict.pointsIn(ratios);
  }

  /** Returns the gaps that a point in their middle would tell more about. */
  public List<Gap> wideGaps() {
    return ratios.headMap(high()).keySet().stream()
        .map(x -> new Gap(x, ratios.higherKey(x)))
        .filter(this::isWide)
        .filter(
            gap -> verdictAt(gap.from()) != Verdict.EQUAL || verdictAt(gap.to()) != Verdict.EQUAL)
        .toList();
  }

  public double width(Gap gap) {
    return axis.position(gap.to()) - axis.position(gap.from());
  }

  private boolean isWide(Gap gap) {
    double middle = axis.midpoint(gap.from(), gap.to());
    return width(gap) > Axis.RESOLUTION + 1e-9 && middle > gap.from() && middle < gap.to();
  }

  private Verdict verdictAt(double x) {
    return requireNonNull(ratios.get(x)).verdict();
  }
}
