package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.record.Machine;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Samples;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.LineChart;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.chart.Style;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The page and the tables of a run of services. */
final class ServicesPage {
  private static final List<ServiceMetric> CHARTED = List.of(
      ServiceMetric.CPU_NS_PER_TIMER,
      ServiceMetric.LATE_P99_NS,
      ServiceMetric.ACHIEVED_PER_S,
      ServiceMetric.LATE_P50_NS,
      ServiceMetric.ALLOC_BYTES_PER_TIMER,
      ServiceMetric.GC_SHARE);

  private final ResultsByRate results;
  private final Analysis analysis;
  private final Machine machine;
  private final Palette palette;

  ServicesPage(ResultsByRate results) {
    this.results = results;
    analysis = results.analysis();
    machine = analysis.run().origins().getFirst().machine();
    palette = new Palette(results.services());
  }

  Page page() {
    Plan plan = analysis.run().plan();
    List<Block> body = new ArrayList<>(new ServiceConclusions(results).blocks());
    body.addAll(
        List.of(
            Block.note(
                machine
                    + ". These figures involve threads, so they cannot be ranked against those of the single-threaded profiles.")));
    body.add(Block.text(method(plan.timing())));
    results.loads().stream()
        .filter(load -> results.services().stream()
            .flatMap(service -> results.measured(service, load))
            .findAny()
            .isPresent())
        .forEach(load -> body.addAll(section(load)));
    if (results.settings().idleTimers() > 0) {
      body.add(Block.heading("Idle, with " + Numbers.count(results.settings().idleTimers())
          + " timers that are hours away"));
      body.add(new ServiceSummary(results).idle());
    }
    return Page.report(
        "Which timer service takes the least CPU?",
        body,
        body.stream()
            .filter(block -> block instanceof Block.Heading
                || block instanceof Table
                || (block instanceof Block.Text text && text.tone() == Block.Tone.CONCLUSION))
            .toList(),
        List.of(
            "Each cell had a JVM to itself, which checked that every timer fired once or was stopped, that none fired early unless its service rounds time down, and that it left no thread behind."),
        List.of(loadTable(), idleTable()));
  }

  private static String method(Timing timing) {
    double spanNs = 1e6 * timing.iterations() * timing.iterationMs();
    return ("A timer is a start or a reset. CPU is the whole process's, with the caller's but on Linux not the JIT's, and"
            + " lateness counts from when a timer was meant to be due. Each figure is the median over"
            + " its forks, each a span of %s, or at a high rate up to %s if no collection came sooner. A ratio is of"
            + " geometric means, with its 95%% interval.")
        .formatted(Numbers.nanos(spanNs), Numbers.nanos(spanNs * LoadRival.MOST_SPANS));
  }

  private Csv loadTable() {
    List<String> header =
        new ArrayList<>(List.of("service", "workload", "offered_per_s", "status", "sustained"));
    ServiceMetric.underLoad().forEach(metric -> header.add(metric.key()));
    header.addAll(
        List.of("caller_cpu_ns_per_timer", "reason", "cpu_interval_low", "cpu_interval_high"));
    List<List<?>> rows = new ArrayList<>();
    for (ServiceLoad load : results.loads()) {
      for (int rate : results.settings().rates()) {
        results
            .services()
            .forEach(service -> rows.add(csvRow(ServiceCells.at(service, load.name(), rate))));
      }
    }
    return new Csv("services.csv", header, rows);
  }

  private List<?> csvRow(Cell cell) {
    Optional<Outcome> outcome = analysis.outcome(cell);
    List<Object> row = new ArrayList<>(List.of(
        cell.structure(),
        cell.workload(),
        ServiceCells.rate(cell),
        Phrases.status(outcome),
        analysis.isMeasured(cell) ? results.isSustained(cell) : ""));
    ServiceMetric.underLoad().forEach(metric -> row.add(Digits.stored(metric.of(outcome))));
    Cell caller = new Cell(Cell.FLOOR, cell.workload(), cell.point());
    row.add(Digits.stored(results.figure(caller, ServiceMetric.CPU_NS_PER_TIMER)));
    row.add(outcome.map(Outcome::reason).orElse(""));
    row.add(Digits.stored(analysis.time(cell).low()));
    row.add(Digits.stored(analysis.time(cell).high()));
    return row;
  }

  private Csv idleTable() {
    int timers = results.settings().idleTimers();
    return new Csv(
        "idle.csv",
        List.of("service", "timers", "status", "share_of_a_core", "reason"),
        results.services().stream()
            .filter(service -> timers > 0)
            .map(service -> {
              Optional<Outcome> outcome = analysis.outcome(ServiceCells.idle(service));
              return List.of(
                  service,
                  timers,
                  Phrases.status(outcome),
                  Digits.stored(ServiceMetric.SHARE_OF_A_CORE.of(outcome)),
                  outcome.map(Outcome::reason).orElse(""));
            })
            .toList());
  }

  private List<Block> section(ServiceLoad load) {
    List<String> header = new ArrayList<>(List.of("Service", "Offered rate"));
    ServiceMetric.underLoad().forEach(metric -> header.add(metric.title()));
    header.add("CPU, 95% interval in ns");
    List<List<String>> rows = results.services().stream()
        .flatMap(service -> results.measured(service, load))
        .map(this::row)
        .toList();
    List<Block> blocks =
        new ArrayList<>(List.of(Block.heading(load.name()), Block.text(load.description())));
    blocks.addAll(new ServiceSummary(results).of(load));
    blocks.add(new Block.Charts(CHARTED.stream()
        .map(metric -> PageChart.narrow(load.name() + " " + metric.key(), chart(load, metric)))
        .toList()));
    blocks.add(new Block.Fold("All figures", List.of(new Table(header, rows))));
    return blocks;
  }

  private List<String> row(Cell cell) {
    List<String> row =
        new ArrayList<>(List.of(cell.structure(), Numbers.count(ServiceCells.rate(cell))));
    ServiceMetric.underLoad()
        .forEach(metric -> row.add(metric.format(results.figure(cell, metric))));
    row.add(Phrases.interval(analysis.time(cell)));
    return row;
  }

  private LineChart chart(ServiceLoad load, ServiceMetric metric) {
    List<Series> lines = new ArrayList<>();
    results
        .services()
        .forEach(service ->
            lines.add(new Series(service, palette.style(service), samples(service, load, metric))));
    if (metric == ServiceMetric.CPU_NS_PER_TIMER) {
      lines.add(new Series("the caller alone", Style.REFERENCE, samples(Cell.FLOOR, load, metric)));
    }
    boolean fromZero =
        metric == ServiceMetric.ALLOC_BYTES_PER_TIMER || metric == ServiceMetric.GC_SHARE;
    return new LineChart(
        new Caption(
            metric.title(), load.name() + "; " + machine.cpu() + ", " + machine.cores() + " cores"),
        Scale.log("Timers offered per second", Numbers::count)
            .withTicks(
                results.settings().rates().stream().map(Integer::doubleValue).toList()),
        new Scale(metric.title(), metric.key(), !fromZero, metric::format, List.of()),
        lines);
  }

  private List<Series.Sample> samples(String service, ServiceLoad load, ServiceMetric metric) {
    // An overloaded service leaves some of its work for after the span.
    return results
        .measured(service, load)
        .filter(cell -> metric != ServiceMetric.CPU_NS_PER_TIMER || !results.isOverloaded(cell))
        .flatMap(cell -> Samples.at(
            ServiceCells.rate(cell), Estimate.withoutInterval(results.figure(cell, metric)))
            .stream())
        .toList();
  }
}
