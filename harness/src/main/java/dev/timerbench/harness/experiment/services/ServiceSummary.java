package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The tables that sum up the services, with a column for each rate. */
record ServiceSummary(ResultsByRate results) {
  /** Returns a load's figures, and then ours against each peer's. */
  List<Block> of(ServiceLoad load) {
    List<Block> blocks = new ArrayList<>();
    blocks.add(byRate(
        List.of("CPU per timer; p99 lateness"),
        results.services().stream()
            .map(service -> row(List.of(service), rate -> figures(at(service, load, rate))))
            .toList()));
    List<List<String>> ratios = ratios(load);
    if (!ratios.isEmpty()) {
      blocks.add(byRate(List.of("Our CPU per timer over that of", "Ours"), ratios));
    }
    return blocks;
  }

  Table idle() {
    return new Table(
        List.of("Service", "Share of a core, with the JVM's own"),
        results.services().stream()
            .map(service -> List.of(service, idleShare(ServiceCells.idle(service))))
            .toList());
  }

  private List<List<String>> ratios(ServiceLoad load) {
    return results.replacements().stream()
        .map(pair -> row(
            List.of(pair.first(), pair.second()),
            rate -> results.ratio(pair, load, rate).map(Phrases::ratio).orElse("-")))
        .toList();
  }

  private String figures(Cell cell) {
    if (!results.analysis().isMeasured(cell)) {
      return Phrases.status(results.analysis().outcome(cell));
    }
    String lateness = Numbers.nanos(results.figure(cell, ServiceMetric.LATE_P99_NS));
    return results.isOverloaded(cell)
        ? "overloaded; " + lateness
        : Numbers.nanos(results.figure(cell, ServiceMetric.CPU_NS_PER_TIMER)) + "; " + lateness;
  }

  /** A stored run may have 0, from a coarser clock. */
  private String idleShare(Cell cell) {
    double share = results.figure(cell, ServiceMetric.SHARE_OF_A_CORE);
    return share == 0 ? "too little to measure" : Numbers.percent(share);
  }

  private Table byRate(List<String> titles, List<List<String>> rows) {
    return new Table(row(titles, rate -> Numbers.count(rate) + "/s"), rows);
  }

  private List<String> row(List<String> names, IntFunction<String> atRate) {
    return Stream.concat(names.stream(), results.settings().rates().stream().map(atRate::apply))
        .toList();
  }

  private static Cell at(String service, ServiceLoad load, int rate) {
    return ServiceCells.at(service, load.name(), rate);
  }
}
