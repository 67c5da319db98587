package dev.timerbench.harness.experiment.tape.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.page.Answer;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.Verdict;
import dev.timerbench.harness.stats.WinnerRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Who wins over each range of a sweep, in words. */
record WinnerSummary(Palette palette) {
  /** For a workload that a kill or a missing shard left without a ranking. */
  static final Answer.Range UNRANKED =
      new Answer.Range("no answer", List.of(), "no point was measured for every structure", "");

  List<Answer.Range> of(GridSlice slice) {
    if (!slice.hasTimes()) {
      return List.of(new Answer.Range("every point", List.of(), "no structure was timed", ""));
    }
    return slice
        .sweep()
        .map(sweep -> IntStream.range(0, sweep.winnerRanges().size())
            .mapToObj(i -> of(sweep, i))
            .toList())
        .orElseGet(() -> List.of(of(slice.grid().getFirst())));
  }

  private Answer.Range of(Ranking ranking) {
    List<String> leaders = ranking.leaders().stream().map(CellTime::structure).toList();
    Optional<String> runnerUp = ranking.rows().stream()
        .map(CellTime::structure)
        .filter(structure -> !leaders.contains(structure))
        .findFirst();
    return over(
        List.of(ranking), WorkloadAxis.TIMERS, leaders, runnerUp, Phrases.at(ranking.point()), "");
  }

  private Answer.Range of(Sweep sweep, int index) {
    WinnerRange range = sweep.winnerRanges().get(index);
    Axis axis = sweep.axis();
    List<Ranking> stretch = sweep.grid().stream()
        .filter(ranking ->
            ranking.point().get(axis) >= range.from() && ranking.point().get(axis) <= range.to())
        .toList();
    return over(
        stretch,
        axis,
        range.leaders(),
        range.runnerUp(),
        Phrases.range(axis, range.from(), range.to()),
        index == 0
            ? ""
            : handover(sweep, sweep.winnerRanges().get(index - 1), range, stretch.getFirst()));
  }

  /** {@code unbeaten} are those that no point of the stretch shows to be slower, fastest first. */
  private Answer.Range over(
      List<Ranking> stretch,
      Axis axis,
      List<String> unbeaten,
      Optional<String> runnerUp,
      String range,
      String handover) {
    String first = unbeaten.getFirst();
    List<String> leaders = unbeaten.stream()
        .filter(rival -> rival.equals(first)
            || stretch.stream().allMatch(at -> ratio(at, rival, first).verdict() == Verdict.EQUAL))
        .toList();
    List<String> parts = new ArrayList<>();
    if (leaders.size() > 1) {
      parts.add("equal within " + Numbers.percent(Verdict.TOLERANCE));
    }
    unbeatenAt(stretch, axis, leaders, Verdict.UNDECIDED).ifPresent(parts::add);
    runnerUp.ifPresent(next -> parts.add(next + " takes "
        + Phrases.ratio(
            Ratio.overall(stretch.stream().map(at -> ratio(at, next, first)).toList()))
        + " as long" + (stretch.size() > 1 ? " on average" : "")));
    unbeatenAt(stretch, axis, leaders, Verdict.EQUAL).ifPresent(parts::add);
    if (parts.isEmpty()) {
      parts.add("no other was timed" + (stretch.size() > 1 ? " throughout" : ""));
    }
    return new Answer.Range(
        range,
        leaders.stream()
            .map(name -> new Answer.Leader(name, palette.style(name)))
            .toList(),
        String.join("; ", parts) + lateness(leaders, stretch),
        handover);
  }

  private static Ratio ratio(Ranking ranking, String structure, String baseline) {
    return Ratio.of(ranking.row(structure).orElseThrow(), ranking.row(baseline).orElseThrow());
  }

  /** Says where other rivals are equal to the leader, or undecided against it, if anywhere. */
  private static Optional<String> unbeatenAt(
      List<Ranking> stretch, Axis axis, List<String> leaders, Verdict verdict) {
    Map<String, List<String>> places = new LinkedHashMap<>();
    List<Ratio> ratios = new ArrayList<>();
    for (Ranking ranking : stretch) {
      List<String> rivals = ranking.contenders().stream()
          .filter(rival -> !leaders.contains(rival)
              && ratio(ranking, rival, leaders.getFirst()).verdict() == verdict)
          .toList();
      rivals.forEach(rival -> ratios.add(ratio(ranking, rival, leaders.getFirst())));
      if (!rivals.isEmpty()) {
        places
            .computeIfAbsent(
                rivals.size() > 2 ? rivals.size() + " others" : Phrases.list(rivals),
                who -> new ArrayList<>())
            .add(Numbers.on(axis, ranking.point().get(axis)));
      }
    }
    if (places.isEmpty()) {
      return Optional.empty();
    }
    String whoAndWhere = places.entrySet().stream()
        .map(place ->
            place.getKey() + (stretch.size() > 1 ? " at " + Phrases.list(place.getValue()) : ""))
        .collect(joining(", "));
    return Optional.of(
        verdict == Verdict.EQUAL
            ? leaders.getFirst() + " equals " + whoAndWhere
            : "undecided against " + whoAndWhere + ": " + Phrases.detectable(ratios));
  }

  /** A leader that fires late has not done the same job as the others. */
  private static String lateness(List<String> leaders, List<Ranking> stretch) {
    StringBuilder text = new StringBuilder();
    for (String leader : leaders) {
      double worst = stretch.stream()
          .flatMap(ranking -> ranking.row(leader).stream())
          .mapToDouble(row -> CostFigures.value(row, Cost.LATE_MAX_TICKS))
          .filter(ticks -> ticks > 0)
          .max()
          .orElse(0);
      if (worst > 0) {
        text.append(
            "; " + leader + " fired up to " + Phrases.plural((long) worst, "tick") + " late");
      }
    }
    return text.toString();
  }

  private static String handover(
      Sweep sweep, WinnerRange before, WinnerRange after, Ranking first) {
    return sweep
        .handover(before, after)
        .map(crossover -> Phrases.overtakes(sweep.axis(), crossover))
        .or(() -> first.leftOut().stream()
            .filter(outcome -> before.leaders().contains(outcome.cell().structure()))
            .findFirst()
            .map(outcome -> "no crossover: " + outcome.cell().structure() + " drops out ("
                + outcome.status() + ")"))
        .orElse("no crossover: the two were not each shown to be faster");
  }
}
