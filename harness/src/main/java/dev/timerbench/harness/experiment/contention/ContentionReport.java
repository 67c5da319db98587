package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.config.ContentionSettings;
import dev.timerbench.harness.config.Plan;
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
import dev.timerbench.harness.threads.CellResults;
import dev.timerbench.harness.threads.Page;
import dev.timerbench.structures.concurrent.Sharding;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws contention.csv and the page from a study's results. */
final class ContentionReport {
  private static final String CSV = "contention.csv";
  private static final Rate NONE = new Rate(Double.NaN, Double.NaN, Double.NaN);

  private final Plan plan;
  private final RunOrigin origin;
  private final ContentionSettings sweeps;
  private final List<CellResults<ContentionCell, Throughput>> cells;
  private final Map<ContentionCell, Rate> rates = new HashMap<>();
  private final Palette palette =
      new Palette(Arrays.stream(Sharding.values()).map(Sharding::toString).toList());

  /**
   * The mean and the extremes of a cell's samples. Contended cells jump between levels and the
   * others hardly vary, so an interval pooled over the run would misstate both.
   */
  private record Rate(double mean, double low, double high) {
    static Rate of(List<Throughput> forks) {
      var samples = forks.stream()
          .flatMap(fork -> fork.eventsPerS().stream())
          .mapToDouble(rate -> rate)
          .summaryStatistics();
      return new Rate(samples.getAverage(), samples.getMin(), samples.getMax());
    }
  }

  ContentionReport(Plan plan, RunOrigin origin, ContentionStudy study) {
    this.plan = plan;
    this.origin = origin;
    sweeps = study.sweeps();
    cells = CellResults.of(study, plan);
    cells.stream()
        .filter(CellResults::succeeded)
        .forEach(cell -> rates.put(cell.cell(), Rate.of(cell.readings())));
  }

  Path write(Path folder, PrintWriter out) {
    Csv.write(
        folder.resolve(CSV),
        List.of(
            "structure",
            "sharding",
            "threads",
            "cross_shard_share",
            "status",
            "events_per_s",
            "events_per_s_low",
            "events_per_s_high",
            "more_threads_than_cores",
            "expired_share",
            "reason"),
        cells.stream().map(this::csvRow));
    ChartFolder gallery = new ChartFolder(folder);
    List<Page.Section> sections = plan.entrants().stream()
        .map(entrant -> section(entrant.label(), gallery))
        .toList();
    return new Page(plan, origin, List.of(CSV), sections, Page.omissions(cells))
        .publish(folder, out);
  }

  private List<?> csvRow(CellResults<ContentionCell, Throughput> results) {
    ContentionCell cell = results.cell();
    Rate rate = rates.getOrDefault(cell, NONE);
    return List.of(
        cell.structure(),
        cell.sharding(),
        cell.threads(),
        cell.crossShardShare(),
        results.statusText(),
        Math.rint(rate.mean()),
        Math.rint(rate.low()),
        Math.rint(rate.high()),
        exceedsCores(cell.threads()),
        Numbers.stored(results.median(Throughput::expiredShare)),
        results.reason());
  }

  private Page.Section section(String structure, ChartFolder gallery) {
    List<String> header = new ArrayList<>(List.of("Sharding", "Cross-shard"));
    sweeps
        .threads()
        .forEach(count -> header.add(
            count + (count == 1 ? " thread" : " threads") + (exceedsCores(count) ? "*" : "")));
    List<List<String>> rows = new ArrayList<>();
    List<Figure> figures = new ArrayList<>();
    for (double share : sweeps.crossShardShares()) {
      for (Sharding sharding : sweeps.shardings()) {
        rows.add(Stream.concat(
                Stream.of(sharding.toString(), Numbers.percent(share)),
                sweeps.threads().stream()
                    .map(threads -> inWords(rate(structure, sharding, threads, share))))
            .toList());
      }
      figures.add(gallery.saveSmall(
          structure + " cross " + Numbers.percent(share), chart(structure, share)));
    }
    return new Page.Section(
        structure + ": events per second"
            + (sweeps.threads().stream().anyMatch(this::exceedsCores)
                ? " (* more threads than cores)"
                : ""),
        ("Each thread keeps %s timers, and stops and restarts them as fast as it can. An event is a"
                + " start, a stop or an expiry. Brackets and bands span the samples of all forks.")
            .formatted(Numbers.count(sweeps.timersPerThread())),
        true,
        new Table(header, rows),
        figures);
  }

  private LineChart chart(String structure, double share) {
    List<Series> lines = new ArrayList<>();
    for (Sharding sharding : sweeps.shardings()) {
      List<Series.Sample> samples = new ArrayList<>();
      for (int threads : sweeps.threads()) {
        Rate rate = rate(structure, sharding, threads, share);
        if (!rate.equals(NONE)) {
          samples.add(new Series.Sample(threads, rate.mean(), rate.low(), rate.high()));
        }
      }
      lines.add(new Series(sharding.toString(), palette.style(sharding.toString()), samples));
    }
    int most = Collections.max(sweeps.threads());
    int cores = Math.max(origin.machine().cores(), Collections.min(sweeps.threads()));
    return new LineChart(
        new Caption(
            structure + ", " + Numbers.percent(share) + " cross-shard stops",
            origin.machine().cpu() + ", " + origin.machine().cores() + " cores"),
        Scale.log("Threads", Numbers::number)
            .withTicks(sweeps.threads().stream().map(Integer::doubleValue).toList()),
        Scale.linear("Events per second", Numbers::count),
        lines,
        exceedsCores(most)
            ? List.of(new LineChart.Mark("more threads than cores", cores, cores, most))
            : List.of());
  }

  private Rate rate(String structure, Sharding sharding, int threads, double share) {
    return rates.getOrDefault(ContentionCell.of(structure, sharding, threads, share), NONE);
  }

  private static String inWords(Rate rate) {
    return rate.equals(NONE)
        ? Numbers.count(Double.NaN)
        : "%s (%s-%s)"
            .formatted(
                Numbers.count(rate.mean()), Numbers.count(rate.low()), Numbers.count(rate.high()));
  }

  private boolean exceedsCores(int threads) {
    return threads > origin.machine().cores();
  }
}
