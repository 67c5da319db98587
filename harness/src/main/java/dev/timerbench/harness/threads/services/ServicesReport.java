package dev.timerbench.harness.threads.services;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.chart.Caption;
import dev.timerbench.harness.chart.Figure;
import dev.timerbench.harness.chart.Gallery;
import dev.timerbench.harness.chart.LineChart;
import dev.timerbench.harness.chart.Palette;
import dev.timerbench.harness.chart.Scale;
import dev.timerbench.harness.chart.Series;
import dev.timerbench.harness.chart.Style;
import dev.timerbench.harness.plan.Load;
import dev.timerbench.harness.plan.Plan;
import dev.timerbench.harness.plan.ServicesSweeps;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.results.Csv;
import dev.timerbench.harness.results.Origin;
import dev.timerbench.harness.threads.CellResults;
import dev.timerbench.harness.threads.Page;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** Linux counts a process's CPU time in steps of this. */
  private static final double CPU_CLOCK_STEP_MS = 10;

  private final Plan plan;
  private final Origin origin;
  private final ServicesSweeps sweeps;
  private final List<String> services;
  private final Palette palette;
  private final Map<ServiceCell, CellResults<ServiceCell, Reading>> cells = new LinkedHashMap<>();

  ServicesReport(Plan plan, Origin origin, ServicesStudy study) {
    this.plan = plan;
    this.origin = origin;
    sweeps = study.sweeps();
    services = study.services(plan);
    palette = new Palette(services.stream().map(ServicesReport::styleName).toList());
    CellResults.of(study, plan).forEach(cell -> cells.put(cell.cell(), cell));
  }

  Path write(Path folder, PrintWriter out) {
    writeTables(folder);
    Gallery gallery = new Gallery(folder);
    List<Page.Section> sections = new ArrayList<>(List.of(headline()));
    plan.loads().forEach(load -> sections.add(section(load, gallery)));
    var shown = cells.values().stream().filter(cell -> !isFloor(cell)).toList();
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
        cells.values().stream()
            .filter(cell -> !isFloor(cell) && !cell.cell().idles())
            .map(this::csvRow));
    Csv.write(
        folder.resolve(IDLE_CSV),
        List.of("service", "timers", "status", "share_of_a_core", "reason"),
        cells.values().stream()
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
        isSustained(results)));
    Arrays.stream(Metric.values()).forEach(metric -> row.add(Numbers.stored(metric.of(results))));
    row.add(Numbers.stored(Metric.CPU_NS_PER_TIMER.of(results(cell.of(ServiceCell.FLOOR)))));
    row.add(results.reason());
    return row;
  }

  private Page.Section headline() {
    List<String> header = new ArrayList<>(List.of("Service"));
    plan.loads().forEach(load -> header.add(load.name()));
    List<List<String>> rows = new ArrayList<>();
    for (String service : services) {
      List<String> row = new ArrayList<>(List.of(service));
      plan.loads().forEach(load -> row.add(highestSustained(service, load)));
      if (sweeps.idleTimers() > 0) {
        row.add(idleCpu(service));
      }
      rows.add(row);
    }
    if (sweeps.idleTimers() > 0) {
      header.add("Idle CPU");
    }
    return new Page.Section(
        "Highest rate sustained with p99 lateness within " + Numbers.number(sweeps.lateLimitMs())
            + " ms (and CPU per timer)",
        ("A timer is a start or a reset. Rates offered: %s per second; a service's true limit lies"
                + " below the next one. Lateness counts from the time when a timer was meant to be"
                + " due, and CPU is the whole process's, the caller included. Each figure is from %s"
                + " of %s.%s")
            .formatted(
                sweeps.rates().stream().map(Numbers::count).collect(joining(", ")),
                plan.timing().forks() == 1
                    ? "one span"
                    : "the median of " + plan.timing().forks() + " spans",
                Numbers.nanos(1e6 * plan.timing().iterations() * plan.timing().iterationMs()),
                sweeps.idleTimers() == 0
                    ? ""
                    : " Idle CPU is the share of a core with " + Numbers.count(sweeps.idleTimers())
                        + " timers that are hours away."),
        true,
        new Table(header, rows),
        List.of());
  }

  private String idleCpu(String service) {
    double share = results(ServiceCell.idle(service)).median(Reading::shareOfACore);
    return share == 0
        ? "under " + Numbers.percent(CPU_CLOCK_STEP_MS / sweeps.idleMs())
        : Numbers.percent(share);
  }

  private String highestSustained(String service, Load load) {
    return ladder(service, load)
        .filter(this::isSustained)
        .reduce((lower, higher) -> higher)
        .map(cell -> Numbers.count(cell.cell().offeredPerS()) + "/s ("
            + Numbers.nanos(Metric.CPU_NS_PER_TIMER.of(cell)) + ")")
        .orElse("none");
  }

  private Page.Section section(Load load, Gallery gallery) {
    List<String> header = new ArrayList<>(List.of("Service", "Offered rate"));
    Arrays.stream(Metric.values()).map(Metric::title).forEach(header::add);
    List<List<String>> rows = services.stream()
        .flatMap(service -> ladder(service, load))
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

  private LineChart chart(Load load, Metric metric) {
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

  private List<Series.Sample> samples(String service, Load load, Metric metric) {
    return ladder(service, load)
        .map(cell -> new Series.Sample(cell.cell().offeredPerS(), metric.of(cell)))
        .filter(sample -> !Double.isNaN(sample.y()))
        .toList();
  }

  /** Returns a service's measured cells, by rising rate. */
  private Stream<CellResults<ServiceCell, Reading>> ladder(String service, Load load) {
    return sweeps.rates().stream()
        .map(rate -> results(new ServiceCell(service, load.name(), rate)))
        .filter(CellResults::succeeded);
  }

  /** If nothing fired, nothing was late. */
  private boolean isSustained(CellResults<ServiceCell, Reading> cell) {
    return Metric.ACHIEVED_PER_S.of(cell) >= ServicesMeter.KEPT_UP * cell.cell().offeredPerS()
        && !(Metric.LATE_P99_NS.of(cell) > sweeps.lateLimitMs() * 1e6);
  }

  private CellResults<ServiceCell, Reading> results(ServiceCell cell) {
    return requireNonNull(cells.get(cell));
  }

  private static boolean isFloor(CellResults<ServiceCell, Reading> cell) {
    return cell.cell().service().equals(ServiceCell.FLOOR);
  }

  /** Our service looks as its structure does in every other report. */
  private static String styleName(String service) {
    return service.replace(ServiceCell.OWN, "");
  }
}
