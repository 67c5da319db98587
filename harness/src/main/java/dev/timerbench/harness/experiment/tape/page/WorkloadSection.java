package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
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

/** One workload's part of the page. */
final class WorkloadSection {
  /** The costs whose charts also go to the charts folder. */
  private static final Set<Cost> SAVED =
      Set.of(Cost.ADVANCE_P999_NS, Cost.BYTES_PER_TIMER, Cost.LATE_MAX_PERCENT);

  private WorkloadSection() {}

  static String anchor(WorkloadSource load, Plan plan) {
    return "workload-" + plan.loads().indexOf(load);
  }

  static List<Block> of(Analysis analysis, WorkloadSource load, TapeCharts charts) {
    Plan plan = analysis.run().plan();
    List<GridSlice> all =
        GridSlice.all(analysis, load).stream().filter(GridSlice::hasTimes).toList();
    List<GridSlice> main =
        GridSlice.main(analysis, load).stream().filter(GridSlice::hasTimes).toList();
    List<Block> blocks = new ArrayList<>(List.of(
        new Block.Heading(2, load.name(), anchor(load, plan)),
        Block.text(WorkloadText.description(load, plan))));
    if (load instanceof WorkloadSource.Recorded) {
      blocks.add(
          Block.note(
              "The trace is played over and over. If it has fewer than 100,000 events, a branch predictor can learn it, which flatters heaps and trees; overlay copies to lengthen it."));
    }
    if (main.isEmpty()) {
      blocks.add(Block.text("There is no ranking to draw."));
      return blocks;
    }
    GridSlice middle = main.get(main.size() / 2);
    Function<GridSlice, Block> time =
        slice -> Block.chart(PageChart.wide("time " + slice.name(), charts.time(slice)));
    blocks.add(time.apply(middle));
    Stream.of(
            fold(
                "The other sweeps",
                all.stream()
                    .filter(slice -> !slice.held().equals(middle.held()))
                    .map(time)),
            fold(
                "Against the fastest",
                main.stream().flatMap(slice -> ratios(slice, analysis.entrants()))),
            fold("Against the peers", main.stream().flatMap(slice -> peers(slice, plan))),
            fold("The whole cost", costs(middle, charts)),
            fold(
                "Crossovers of every pair",
                all.stream()
                    .flatMap(slice -> slice.sweep().stream()
                        .flatMap(sweep -> titled(slice.name(), crossovers(sweep))))),
            fold(
                "All figures", main.stream().flatMap(slice -> figures(slice, analysis.entrants()))))
        .filter(fold -> !fold.blocks().isEmpty())
        .forEach(blocks::add);
    return blocks;
  }

  private static Block.Fold fold(String title, Stream<Block> blocks) {
    return new Block.Fold(title, blocks.toList());
  }

  private static Stream<Block> titled(String title, Table table) {
    return Stream.of(
        Block.subheading(title), table.rows().isEmpty() ? Block.text("None in range.") : table);
  }

  private static Stream<Block> costs(GridSlice slice, TapeCharts charts) {
    List<PageChart> drawn = new ArrayList<>();
    List<String> zero = new ArrayList<>();
    for (Cost cost : measured(slice).filter(cost -> cost != Cost.CLOCK_FLOOR_NS).toList()) {
      if (slice.costs(cost).allMatch(value -> value == 0)) {
        zero.add(cost.title());
      } else {
        drawn.add(PageChart.narrow(
            SAVED.contains(cost) ? cost.key() + " " + slice.name() : "", charts.cost(slice, cost)));
      }
    }
    return drawn.isEmpty() && zero.isEmpty()
        ? Stream.empty()
        : Stream.of(
            Block.note(
                "Operations are timed one by one, so they do not add up to the time per event. A quick one whose interval reaches 0 is below the resolution. The other costs have no intervals. A pause is one call of advance."
                    + (zero.isEmpty()
                        ? ""
                        : " Zero for every structure: " + String.join("; ", zero) + ".")),
            new Block.Charts(drawn));
  }

  private static Stream<Cost> measured(GridSlice slice) {
    return Arrays.stream(Cost.values())
        .filter(cost -> slice.costs(cost).findAny().isPresent());
  }

  private static Stream<Block> figures(GridSlice slice, List<Entrant> entrants) {
    Stream<Block> time = titled(
        slice.name() + ": ns per event, with the 95% interval",
        slice.table(
            entrants,
            (ranking, row) ->
                Numbers.measured(row.time().mean()) + " (" + Phrases.interval(row.time()) + ")"));
    return Stream.concat(
        time,
        measured(slice)
            .flatMap(cost -> titled(
                slice.name() + ": " + cost.title()
                    + (cost.unit() == Cost.Unit.TICKS ? ", in ticks" : ""),
                slice.table(entrants, (ranking, row) -> cost(row, cost)))));
  }

  private static String cost(CellTime row, Cost cost) {
    if (CostFigures.isBelowResolution(row, cost)) {
      return "below the resolution"
          + CostFigures.estimate(row, cost)
              .filter(time -> time.high() > 0)
              .map(time -> " (under " + Numbers.nanos(time.high()) + ")")
              .orElse("");
    }
    return CostFigures.format(cost, CostFigures.value(row, cost))
        + CostFigures.estimate(row, cost)
            .filter(time -> cost.isOperation())
            .map(time -> " (" + Phrases.interval(time) + ")")
            .orElse("");
  }

  private static Stream<Block> ratios(GridSlice slice, List<Entrant> entrants) {
    return titled(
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

  private static Stream<Block> peers(GridSlice slice, Plan plan) {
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
        : titled(
            slice.name(),
            new Table(
                List.of(
                    slice.axis().title(),
                    "Peer's time ÷ the other's",
                    "The peer is",
                    "Fastest peer",
                    "Fastest other"),
                rows));
  }

  private static Optional<CellTime> fastest(Ranking ranking, Plan plan, boolean peer) {
    return ranking.rows().stream()
        .filter(row -> plan.entrant(row.structure()).peer() == peer)
        .findFirst();
  }
}
