package dev.timerbench.harness.stats;

import dev.timerbench.harness.config.Axis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A stretch of the grid over which the same structures lead.
 *
 * @param leaders those that no point of it shows slower than the fastest, fastest first
 * @param from its first grid value
 * @param to its last grid value
 * @param margin how many times slower the fastest of the rest is, as a geometric mean; 1 if there
 *     is none
 */
public record WinnerRange(List<String> leaders, double from, double to, double margin) {

  /**
   * Splits rankings along an axis into the fewest ranges, so that a close call never changes the
   * winner.
   */
  static List<WinnerRange> along(Axis axis, List<Ranking> grid) {
    List<Ranking> rankings =
        grid.stream().filter(ranking -> !ranking.rows().isEmpty()).toList();
    List<Integer> starts = new ArrayList<>();
    for (int first = 0, end; first < rankings.size(); first = end) {
      end = first + 1;
      while (end < rankings.size() && hasCommonWinner(rankings.subList(first, end + 1), axis)) {
        end++;
      }
      // Close calls before a change go to whichever side is faster there, as the crossover does.
      String leader = of(rankings.subList(first, end), axis).leaders().getFirst();
      int start = first;
      while (!starts.isEmpty() && start - 1 > starts.getLast()) {
        List<Ranking> before = rankings.subList(starts.getLast(), start);
        List<String> fastestFirst = leaders(rankings.get(start - 1));
        int place = fastestFirst.indexOf(leader);
        if (place < 0 || place > fastestFirst.indexOf(of(before, axis).leaders().getFirst())) {
          break;
        }
        start--;
      }
      starts.add(start);
    }
    starts.add(rankings.size());
    return IntStream.range(1, starts.size())
        .mapToObj(i -> of(rankings.subList(starts.get(i - 1), starts.get(i)), axis))
        .toList();
  }

  /**
   * Close calls must not stretch a range until another structure is faster over the whole of it.
   */
  private static boolean hasCommonWinner(List<Ranking> stretch, Axis axis) {
    return !commonLeaders(stretch).isEmpty() && of(stretch, axis).margin() >= 1;
  }

  private static List<String> commonLeaders(List<Ranking> stretch) {
    return leaders(stretch.getFirst()).stream()
        .filter(
            structure -> stretch.stream().allMatch(ranking -> leaders(ranking).contains(structure)))
        .toList();
  }

  private static WinnerRange of(List<Ranking> stretch, Axis axis) {
    List<String> leaders = commonLeaders(stretch);
    List<String> byTime = stretch.getFirst().rows().stream()
        .map(CellTime::structure)
        .filter(structure ->
            stretch.stream().allMatch(ranking -> ranking.row(structure).isPresent()))
        .sorted(Comparator.comparingDouble(structure -> meanTime(structure, stretch)))
        .toList();
    List<String> ordered = byTime.stream().filter(leaders::contains).toList();
    Optional<String> runnerUp =
        byTime.stream().filter(structure -> !leaders.contains(structure)).findFirst();
    return new WinnerRange(
        ordered,
        stretch.getFirst().point().get(axis),
        stretch.getLast().point().get(axis),
        runnerUp
            .map(next -> meanTime(next, stretch) / meanTime(ordered.getFirst(), stretch))
            .orElse(1.0));
  }

  private static double meanTime(String structure, List<Ranking> stretch) {
    return StatUtils.geometricMean(stretch.stream()
        .mapToDouble(ranking -> ranking.row(structure).orElseThrow().time().mean())
        .toArray());
  }

  private static List<String> leaders(Ranking ranking) {
    return ranking.leaders().stream().map(CellTime::structure).toList();
  }
}
