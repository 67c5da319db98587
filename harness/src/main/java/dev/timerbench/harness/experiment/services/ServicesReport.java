package dev.timerbench.harness.experiment.services;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.report.Csv;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.report.chart.Figure;
import dev.timerbench.harness.report.chart.LineChart;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.chart.Style;
import dev.timerbench.harness.threads.CellResults;
import dev.timerbench.harness.threads.Page;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Draws services.csv, idle.csv and the page from a study's results. */
final class ServicesReport {
  private static final String LOADS_CSV = "services.csv";
  private static final String IDLE_CSV = "idle.csv";
  private static final List<Metric> CHARTED = List.of(
      Metric.ACHIEVED_PER_S,
      Metric.LATE_P99_NS,
      Metric.CPU_NS_PER_TIMER,
      Metric.LATE_P50_NS,
      Metric.ALLOC_BYTES_PER_TIMER,
      Metric.GC_SHARE);

  private final Plan plan;
  private final RunOrigin origin;
  private final ServicesSettings sweeps;
  private final List<String> services;
  private final Palette palette;
  private final ResultsByRate ladders;

  ServicesReport(Plan plan, RunOrigin origin, ServicesStudy study) {
    this.plan = plan;
    this.origin = origin;
    sweeps = study.sweeps();
    services = study.services(plan);
    palette = new Palette(services.stream().map(ServicesReport::styleName).toList());
    ladders = new ResultsByRate(plan, study);
  }

  Path write(Path folder, PrintWriter out) {
    writeTables(folder);
    ChartFolder gallery = new ChartFolder(folder);
    List<Page.Section> sections =
        new ArrayList<>(new ServiceSummary(plan, sweeps, services, ladders).sections());
    plan.loads().forEach(load -> sections.add(section(load, gallery)));
    var shown = ladders.cells().filter(cell -> !cell.cell().isFloor()).toList();
    return new Page(plan, origin, List.of(LOADS_CSV, IDLE_CSV), sections, Page.omissions(shown))
        .publish(folder, out);
  }

  private void writeTables(Path folder) {
    List<String> header =
        new ArrayList<>(List.of("service", "workload", "offered_per_s", "status", "sustained"));
    Arrays.stream(Metric.values()).map(Metric::toString).forEach(header::add);
    header.addAll(List.of("caller_cpu_ns_per_timer", "reason"));
    Csv.write(
        folder.resolve(LOADS_CSV),
        header,
        ladders
            .cells()
            .filter(cell -> !cell.cell().isFloor() && !cell.cell().idles())
            .map(this::csvRow));
    Csv.write(
        folder.resolve(IDLE_CSV),
        List.of("service", "timers", "status", "share_of_a_core", "reason"),
        ladders
            .cells()
            .filter(cell -> cell.cell().idles())
            .map(cell -> List.of(
                cell.cell().service(),
                sweeps.idleTimers(),
                cell.statusText(),
                Numbers.stored(cell.median(Reading::shareOfACore)),
                cell.reason())));
  }

  private List<?> csvRow(CellResults<ServiceCell, Reading> results) {
    ServiceCell cell = results.cell();
    List<Object> row = new ArrayList<>(List.of(
        cell.service(),
        cell.workload(),
        cell.offeredPerS(),
        results.statusText(),
        results.succeeded() ? ladders.isSustained(results) : ""));
    Arrays.stream(Metric.values()).forEach(metric -> row.add(Numbers.stored(metric.of(results))));
    row.add(Numbers.stored(Metric.CPU_NS_PER_TIMER.of(ladders.at(cell.of(ServiceCell.FLOOR)))));
    row.add(results.reason());
    return row;
  }

  private Page.Section section(WorkloadSource load, ChartFolder gallery) {
    List<String> header = new ArrayList<>(List.of("Service", "Offered rate"));
    Arrays.stream(Metric.values()).map(Metric::title).forEach(header::add);
    List<List<String>> rows = services.stream()
        .flatMap(service -> ladders.of(service, load))
        .map(cell -> Stream.concat(
                Stream.of(cell.cell().service(), Numbers.count(cell.cell().offeredPerS())),
                Arrays.stream(Metric.values()).map(metric -> metric.format(metric.of(cell))))
            .toList())
        .toList();
    List<Figure> figures = CHARTED.stream()
        .map(metric -> gallery.saveSmall(load.name() + " " + metric, chart(load, metric)))
        .toList();
    return new Page.Section(
        load.name(), load.description(), false, new Table(header, rows), figures);
  }

  private LineChart chart(WorkloadSource load, Metric metric) {
    List<Series> lines = new ArrayList<>();
    services.forEach(service -> lines.add(
        new Series(service, palette.style(styleName(service)), samples(service, load, metric))));
    if (metric == Metric.CPU_NS_PER_TIMER) {
      lines.add(new Series(
          "the caller alone", Style.REFERENCE, samples(ServiceCell.FLOOR, load, metric)));
    }
    boolean fromZero = metric == Metric.ALLOC_BYTES_PER_TIMER || metric == Metric.GC_SHARE;
    return new LineChart(
        new Caption(
            metric.title(),
            load.name() + "; " + origin.machine().cpu() + ", "
                + origin.machine().cores() + " cores"),
        Scale.log("Timers offered per second", Numbers::count)
            .withTicks(sweeps.rates().stream().map(Integer::doubleValue).toList()),
        new Scale(metric.title(), !fromZero, metric::format, List.of()),
        lines);
  }

  private List<Series.Sample> samples(String service, WorkloadSource load, Metric metric) {
    return ladders
        .of(service, load)
        .map(cell -> new Series.Sample(cell.cell().offeredPerS(), metric.of(cell)))
        .filter(sample -> !Double.isNaN(sample.y()))
        .toList();
  }

  /** Our service looks as its structure does in every other report. */
  private static String styleName(String service) {
    return service.replace(ServiceCell.OWN, "");
  }
}
