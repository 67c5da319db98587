package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.Chart;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.report.chart.Figure;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Sweep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One workload's part of the page.
 *
 * @param featured the chart that is always in view
 * @param others the other sweeps of a run on two axes
 * @param zeroCosts the titles of costs that are 0 for all, and so have no chart
 */
public record WorkloadSection(
    WorkloadSource load,
    String description,
    List<Figure> featured,
    List<Figure> others,
    List<Figure> costs,
    List<String> zeroCosts,
    List<Titled> ratios,
    List<Titled> peers,
    List<Titled> crossovers,
    List<Titled> figures) {
  /** These go to the charts folder too; all would make it too large to commit. */
  private static final Set<Cost> SAVED =
      Set.of(Cost.ADVANCE_P999_NS, Cost.BYTES_PER_TIMER, Cost.LATE_MAX_PERCENT);

  /** A table under its title. */
  public record Titled(String title, Table table) {}

  static WorkloadSection of(
      Analysis analysis, WorkloadSource load, TapeCharts charts, ChartFolder gallery) {
    List<RankingSeries> all = RankingSeries.all(analysis, load).stream()
        .filter(RankingSeries::hasTimes)
        .toList();
    List<RankingSeries> main = RankingSeries.main(analysis, load).stream()
        .filter(RankingSeries::hasTimes)
        .toList();
    List<RankingSeries> middle = main.stream().skip(main.size() / 2).limit(1).toList();
    Function<RankingSeries, Figure> time =
        slice -> gallery.save("time " + slice.name(), charts.time(slice, analysis));
    List<Figure> costs = new ArrayList<>();
    List<String> zeroCosts = new ArrayList<>();
    for (RankingSeries slice : middle) {
      for (Cost cost :
          measured(slice).filter(cost -> cost != Cost.CLOCK_FLOOR_NS).toList()) {
        if (slice.costs(cost).allMatch(value -> value == 0)) {
          zeroCosts.add(cost.title());
        } else {
          Chart chart = charts.cost(slice, cost);
          costs.add(
              SAVED.contains(cost)
                  ? gallery.saveSmall(cost + " " + slice.name(), chart)
                  : gallery.small(chart));
        }
      }
    }
    return new WorkloadSection(
        load,
        MethodText.description(load, charts.plan()),
        middle.stream().map(time).toList(),
        all.stream()
            .filter(slice -> middle.stream().noneMatch(shown -> shown.held().equals(slice.held())))
            .map(time)
            .toList(),
        costs,
        zeroCosts,
        main.stream().map(slice -> ratios(slice, analysis.entrants())).toList(),
        main.stream().flatMap(slice -> peers(slice, charts.plan())).toList(),
        all.stream()
            .flatMap(slice ->
                slice.sweep().stream().map(sweep -> new Titled(slice.name(), crossovers(sweep))))
            .toList(),
        main.stream().flatMap(slice -> figures(slice, analysis.entrants())).toList());
  }

  private static Stream<Cost> measured(RankingSeries slice) {
    return Arrays.stream(Cost.values())
        .filter(cost -> slice.costs(cost).findAny().isPresent());
  }

  private static Stream<Titled> figures(RankingSeries slice, List<Entrant> entrants) {
    Titled time = new Titled(
        slice.name() + ": ns per event, with the 95% interval",
        slice.table(
            entrants,
            (ranking, row) ->
                Numbers.measured(row.time().mean()) + " (" + Phrases.interval(row.time()) + ")"));
    return Stream.concat(
        Stream.of(time),
        measured(slice)
            .map(cost -> new Titled(
                slice.name() + ": " + cost.title()
                    + (cost.unit() == Cost.Unit.TICKS ? ", in ticks" : ""),
                slice.table(entrants, (ranking, row) -> cost(row, cost)))));
  }

  private static String cost(CellTime row, Cost cost) {
    if (row.isBelowResolution(cost)) {
      return "below the resolution"
          + row.cost(cost)
              .filter(time -> time.high() > 0)
              .map(time -> " (under " + Numbers.nanos(time.high()) + ")")
              .orElse("");
    }
    return Numbers.of(cost, row.value(cost))
        + row.cost(cost)
            .filter(time -> cost.isOperation())
            .map(time -> " (" + Phrases.interval(time) + ")")
            .orElse("");
  }

  private static Titled ratios(RankingSeries slice, List<Entrant> entrants) {
    return new Titled(
        slice.name() + ": time over the fastest's, with the 95% interval",
        slice.table(
            entrants,
            (ranking, row) -> ranking.isFastest(row)
                ? "fastest"
                : Phrases.ratio(ranking.ratio(row)) + " (" + ranking.ratio(row).verdict() + ")"));
  }

  private static Table crossovers(Sweep sweep) {
    List<Crossover> changes = sweep.winnerChanges();
    return new Table(
        List.of("Faster below", "Faster above", sweep.axis().title(), "Changes the winner"),
        sweep.crossovers().stream()
            .map(one -> List.of(
                one.fasterBelow(),
                one.fasterAbove(),
                Phrases.place(sweep.axis(), one),
                changes.contains(one) ? "yes" : ""))
            .toList());
  }

  private static Stream<Titled> peers(RankingSeries slice, Plan plan) {
    List<List<String>> rows = new ArrayList<>();
    for (Ranking ranking : slice.grid()) {
      fastest(ranking, plan, true)
          .ifPresent(peer -> fastest(ranking, plan, false)
              .ifPresent(other -> rows.add(List.of(
                  slice.label(ranking),
                  Phrases.ratio(Ratio.of(peer, other)),
                  Phrases.verdict(Ratio.of(peer, other)),
                  peer.structure(),
                  other.structure()))));
    }
    return rows.isEmpty()
        ? Stream.empty()
        : Stream.of(new Titled(
            slice.name(),
            new Table(
                List.of(
                    slice.axis().title(),
                    "Peer's time ÷ the other's",
                    "The peer is",
                    "Fastest peer",
                    "Fastest other"),
                rows)));
  }

  private static Optional<CellTime> fastest(Ranking ranking, Plan plan, boolean peer) {
    return ranking.rows().stream()
        .filter(row -> plan.entrant(row.structure()).peer() == peer)
        .findFirst();
  }
}
