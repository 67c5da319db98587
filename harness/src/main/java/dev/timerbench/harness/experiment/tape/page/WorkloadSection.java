package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.stats.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One workload's part of the page. */
final class WorkloadSection {
  /** For a workload that a kill or a missing shard left without a ranking. */
  static final String UNRANKED = "No point has a time and an outcome for every structure.";

  private static final List<Cost> IN_VIEW = List.of(Cost.START_NS, Cost.STOP_NS, Cost.EXPIRY_NS);

  /** The rest have only tables, which keeps the page small. */
  private static final List<Cost> FOLDED = List.of(
      Cost.BYTES_PER_TIMER,
      Cost.ADVANCE_P999_NS,
      Cost.WAKEUPS_PER_EVENT,
      Cost.LATE_MAX_PERCENT,
      Cost.RESET_NS);

  private final Analysis analysis;
  private final TapeCharts charts;

  WorkloadSection(Analysis analysis, TapeCharts charts) {
    this.analysis = analysis;
    this.charts = charts;
  }

  Block.Contents.Entry entry(WorkloadSource load) {
    Plan plan = analysis.run().plan();
    return new Block.Contents.Entry(
        new Block.Heading(2, load.name(), "workload-" + plan.loads().indexOf(load)),
        WorkloadText.description(load, plan));
  }

  /** The classic structures are those of the second argument, if they are not all there is. */
  List<Block> of(WorkloadSource load, Optional<Analysis> classic) {
    List<GridSlice> main = timed(GridSlice.main(analysis, load));
    List<Block> blocks = new ArrayList<>(
        List.of(entry(load).heading(), Block.conclusion(entry(load).description())));
    if (load instanceof WorkloadSource.Recorded) {
      blocks.add(
          Block.note(
              "The trace is played over and over. If it has fewer than 100,000 events, a branch predictor can learn it, which flatters heaps and trees; overlay copies to lengthen it."));
    }
    if (main.isEmpty()) {
      blocks.add(Block.text(UNRANKED));
      return blocks;
    }
    winners(analysis, load).forEach(blocks::add);
    blocks.add(Block.note(WinnerTable.KEY));
    GridSlice middle = main.get(main.size() / 2);
    blocks.add(time(middle));
    operations(middle).forEach(blocks::add);
    List<GridSlice> all = timed(GridSlice.all(analysis, load));
    List<FigureTables> tables =
        main.stream().map(slice -> new FigureTables(analysis, slice)).toList();
    Stream.of(
            fold(
                "Compare any two",
                all.stream()
                    .flatMap(slice -> new PairComparison(analysis, slice, charts)
                        .picker().stream()
                            .flatMap(picker -> all.size() > 1
                                ? Stream.of(Block.subheading(slice.name() + ": pairs"), picker)
                                : Stream.of(picker)))),
            fold(
                "The other sweeps",
                all.stream()
                    .filter(slice -> !slice.held().equals(middle.held()))
                    .map(this::time)),
            fold("Memory, pauses, wake-ups and lateness", otherCosts(middle)),
            fold(
                "Among the classic structures alone",
                classic.stream().flatMap(view -> winners(view, load))),
            fold("Against the fastest", tables.stream().flatMap(FigureTables::againstFastest)),
            fold("Against the peers", tables.stream().flatMap(FigureTables::againstPeers)),
            fold("All figures", tables.stream().flatMap(FigureTables::timesAndCosts)))
        .filter(fold -> !fold.blocks().isEmpty())
        .forEach(blocks::add);
    return blocks;
  }

  private static List<GridSlice> timed(List<GridSlice> slices) {
    return slices.stream().filter(GridSlice::hasTimes).toList();
  }

  private static Block.Fold fold(String title, Stream<Block> blocks) {
    return new Block.Fold(title, blocks.toList());
  }

  private static Stream<Block> winners(Analysis view, WorkloadSource load) {
    List<Block> blocks = new ArrayList<>();
    List<GridSlice> slices = timed(GridSlice.main(view, load));
    for (GridSlice slice : slices) {
      if (slices.size() > 1) {
        blocks.add(Block.subheading(slice.name()));
      }
      blocks.addAll(new WinnerTable(view, slice).full());
    }
    return blocks.stream();
  }

  private Block time(GridSlice slice) {
    return Block.chart(PageChart.wide("time " + slice.name(), charts.time(slice)));
  }

  private Stream<Block> operations(GridSlice slice) {
    List<Cost> measured =
        IN_VIEW.stream().filter(cost -> slice.costs(cost).findAny().isPresent()).toList();
    List<String> absent = IN_VIEW.stream()
        .filter(cost -> !measured.contains(cost))
        .map(Cost::title)
        .toList();
    return measured.isEmpty()
        ? Stream.empty()
        : Stream.of(
            Block.subheading("Each operation"),
            Block.note("These are timed one by one, so they do not add up to the time per event."
                + (absent.isEmpty()
                    ? ""
                    : " Too rare in this workload to be timed: " + Phrases.list(absent) + ".")),
            costCharts(slice, measured));
  }

  private Stream<Block> otherCosts(GridSlice slice) {
    List<Cost> drawn = FOLDED.stream()
        .filter(cost -> slice.costs(cost).anyMatch(value -> value != 0))
        .toList();
    return drawn.isEmpty()
        ? Stream.empty()
        : Stream.of(
            Block.note(
                "A cost that is 0 for every structure is not drawn. All figures has those, and more."),
            costCharts(slice, drawn));
  }

  private Block costCharts(GridSlice slice, List<Cost> costs) {
    return new Block.Charts(costs.stream()
        .map(cost -> PageChart.narrow(cost.key() + " " + slice.name(), charts.cost(slice, cost)))
        .toList());
  }
}
