package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Ranking;
import dev.timerbench.harness.analysis.Reign;
import dev.timerbench.harness.analysis.Row;
import dev.timerbench.harness.analysis.Sweep;
import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.results.Cost;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Who wins over one range, in words.
 *
 * @param leaders fastest first; more than one is a tie, and none means that nothing was timed
 * @param margin by how much, and where the lead is shared
 * @param handover how the lead passed from the verdict before; empty for the first
 */
public record Verdict(String range, List<String> leaders, String margin, String handover) {
  /** For a workload that a kill or a missing shard left without a ranking. */
  static final Verdict UNRANKED =
      new Verdict("no answer", List.of(), "no point was measured for every structure", "");

  static List<Verdict> of(Slice slice) {
    if (!slice.hasTimes()) {
      return List.of(new Verdict("every point", List.of(), "no structure was timed", ""));
    }
    return slice
        .sweep()
        .map(sweep -> IntStream.range(0, sweep.reigns().size())
            .mapToObj(i -> of(sweep, i))
            .toList())
        .orElseGet(() -> List.of(of(slice.grid().get(0))));
  }

  private static Verdict of(Ranking ranking) {
    List<String> leaders = ranking.leaders().stream().map(Row::structure).toList();
    Optional<String> margin = ranking.rows().stream()
        .filter(row -> !leaders.contains(row.structure()))
        .findFirst()
        .map(next -> takes(next.structure(), ranking.slowdown(next)));
    return new Verdict(
        Words.at(ranking.point()),
        leaders,
        lead(leaders, margin, "no other was timed") + lateness(leaders, List.of(ranking)),
        "");
  }

  private static Verdict of(Sweep sweep, int index) {
    Reign reign = sweep.reigns().get(index);
    Axis axis = sweep.axis();
    List<Ranking> stretch = sweep.grid().stream()
        .filter(ranking ->
            ranking.point().get(axis) >= reign.from() && ranking.point().get(axis) <= reign.to())
        .toList();
    Optional<String> margin = reign
        .runnerUp()
        .map(next -> takes(next, reign.margin()) + (stretch.size() > 1 ? " on average" : ""));
    return new Verdict(
        Words.range(axis, reign.from(), reign.to()),
        reign.leaders(),
        lead(reign.leaders(), margin, "no other was timed throughout")
            + sharedLead(reign, stretch, axis)
            + lateness(reign.leaders(), stretch),
        index == 0 ? "" : handover(sweep, sweep.reigns().get(index - 1), reign, stretch.get(0)));
  }

  /** A leader that fires late has not done the same job as the others. */
  private static String lateness(List<String> leaders, List<Ranking> stretch) {
    StringBuilder text = new StringBuilder();
    for (String leader : leaders) {
      double worst = stretch.stream()
          .flatMap(ranking -> ranking.row(leader).stream())
          .mapToDouble(row -> row.outcome().costs().getOrDefault(Cost.LATE_MAX_TICKS, 0.0))
          .max()
          .orElse(0);
      if (worst > 0) {
        text.append("; " + leader + " fired up to " + Words.plural((long) worst, "tick") + " late");
      }
    }
    return text.toString();
  }

  private static String takes(String next, double slowdown) {
    return next + " takes " + Numbers.times(slowdown) + " as long";
  }

  private static String lead(List<String> leaders, Optional<String> margin, String unopposed) {
    return leaders.size() > 1
        ? "tied; " + margin.orElse("none leads by more than the noise")
        : margin.orElse(unopposed);
  }

  /** A reign outlasts ties, so its leader may not be alone at every point. */
  private static String sharedLead(Reign reign, List<Ranking> stretch, Axis axis) {
    List<Ranking> shared = stretch.stream()
        .filter(ranking -> ranking.leaders().size() > reign.leaders().size())
        .toList();
    List<String> others = shared.stream()
        .flatMap(ranking -> ranking.leaders().stream().map(Row::structure))
        .filter(name -> !reign.leaders().contains(name))
        .distinct()
        .toList();
    boolean allAtEach = shared.stream()
        .allMatch(ranking -> ranking.leaders().size() == reign.leaders().size() + others.size());
    String who = others.size() > 2
        ? (allAtEach ? "" : "some of ") + others.size() + " others"
        : String.join(allAtEach ? " and " : " or ", others);
    return shared.isEmpty()
        ? ""
        : "; level with " + who
            + " at "
            + Words.list(shared.stream()
                .map(ranking -> Numbers.on(axis, ranking.point().get(axis)))
                .toList());
  }

  private static String handover(Sweep sweep, Reign before, Reign after, Ranking first) {
    return sweep
        .handover(before, after)
        .map(crossover -> Words.overtakes(sweep.axis(), crossover))
        .or(() -> first.leftOut().stream()
            .filter(outcome -> before.leaders().contains(outcome.cell().structure()))
            .findFirst()
            .map(outcome -> "no crossover: " + outcome.cell().structure() + " drops out ("
                + outcome.status() + ")"))
        .orElse("no crossover: the new leader was tied or not timed before");
  }
}
