package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Ratio;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Every structure's figures on one slice, as tables under their titles. */
record FigureTables(Analysis analysis, GridSlice slice) {

  Stream<Block> timesAndCosts() {
    Stream<Block> time = byStructure(
        "ns per event, with the 95% interval",
        (point, row) ->
            Numbers.measured(row.time().mean()) + " (" + Phrases.interval(row.time()) + ")");
    return Stream.concat(
        time,
        slice
            .measuredCosts()
            .flatMap(cost -> byStructure(
                cost.title() + (cost.unit() == Cost.Unit.TICKS ? ", in ticks" : ""),
                (point, row) -> cost(row, cost))));
  }

  Stream<Block> againstFastest() {
    return byStructure(
        "time over the fastest's, with the 95% interval",
        (point, row) -> point.isFastest(row)
            ? "fastest"
            : Phrases.ratio(point.ratio(row)) + " (" + point.ratio(row).verdict() + ")");
  }

  Stream<Block> againstPeers() {
    List<List<String>> rows = new ArrayList<>();
    for (Ranking point : slice.grid()) {
      fastest(point, true)
          .ifPresent(peer -> fastest(point, false)
              .ifPresent(other -> rows.add(List.of(
                  slice.label(point),
                  Phrases.ratio(Ratio.of(peer, other)),
                  Phrases.verdict(Ratio.of(peer, other)),
                  peer.structure(),
                  other.structure()))));
    }
    return rows.isEmpty()
        ? Stream.empty()
        : titled(
            "the fastest peer",
            new Table(
                List.of(
                    slice.axis().title(),
                    "Peer's time ÷ the other's",
                    "The peer is",
                    "Fastest peer",
                    "Fastest other"),
                rows));
  }

  private Stream<Block> byStructure(String title, BiFunction<Ranking, CellTime, String> figure) {
    return titled(title, slice.table(analysis.entrants(), figure));
  }

  private Stream<Block> titled(String title, Table table) {
    return Stream.of(Block.subheading(slice.name() + ": " + title), table);
  }

  private Optional<CellTime> fastest(Ranking point, boolean peer) {
    return point.rows().stream()
        .filter(row -> analysis.run().plan().entrant(row.structure()).peer() == peer)
        .findFirst();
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
}
