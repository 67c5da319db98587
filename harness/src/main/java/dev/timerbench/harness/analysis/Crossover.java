package dev.timerbench.harness.analysis;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.plan.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A range in which one structure overtakes another. Each wins by more than the noise at its end of
 * the range, and they are tied at any point measured inside it.
 *
 * @param estimate where the interpolated curves meet
 * @param tiedAt the points measured inside the range, ascending
 */
public record Crossover(
    String fasterBelow,
    String fasterAbove,
    double estimate,
    double low,
    double high,
    List<Double> tiedAt) {

  /** Finds every crossover of two curves, from the points that both have. */
  public static List<Crossover> between(Curve a, Curve b, Axis axis) {
    List<Double> shared =
        a.rows().keySet().stream().filter(b.rows()::containsKey).toList();
    List<Crossover> found = new ArrayList<>();
    Curve leader = null;
    int lastLead = 0;
    for (int i = 0; i < shared.size(); i++) {
      Estimate timeA = time(a, shared.get(i));
      Estimate timeB = time(b, shared.get(i));
      if (timeA.beats(timeB) || timeB.beats(timeA)) {
        Curve winner = timeA.beats(timeB) ? a : b;
        if (leader != null && !leader.structure().equals(winner.structure())) {
          found.add(across(leader, winner, shared.subList(lastLead, i + 1), axis));
        }
        leader = winner;
        lastLead = i;
      }
    }
    return found;
  }

  /**
   * Among tied points the means may cross several times; the estimate is the mean of those places.
   */
  private static Crossover across(Curve below, Curve above, List<Double> points, Axis axis) {
    double[] gaps = points.stream()
        .mapToDouble(x -> Math.log(time(below, x).mean() / time(above, x).mean()))
        .toArray();
    double position = IntStream.range(1, gaps.length)
        .filter(i -> (gaps[i - 1] < 0) != (gaps[i] < 0))
        .mapToDouble(i -> {
          double left = axis.position(points.get(i - 1));
          double right = axis.position(points.get(i));
          return left + (right - left) * gaps[i - 1] / (gaps[i - 1] - gaps[i]);
        })
        .average()
        .orElseThrow();
    return new Crossover(
        below.structure(),
        above.structure(),
        axis.valueAt(position),
        points.get(0),
        points.get(points.size() - 1),
        List.copyOf(points.subList(1, points.size() - 1)));
  }

  private static Estimate time(Curve curve, double x) {
    return requireNonNull(curve.rows().get(x)).time();
  }
}
