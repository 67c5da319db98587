package dev.timerbench.harness.experiment.paper.page;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.experiment.paper.claim.Growth;
import dev.timerbench.harness.experiment.paper.claim.PaperResults;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ratio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The papers' complexity tables, one for each routine. */
final class ComplexityTables {
  private ComplexityTables() {}

  static List<Block> of(PaperResults results) {
    return Arrays.stream(Routine.values())
        .flatMap(routine -> Stream.of(
            Block.heading(title(routine)),
            Block.text(text(routine)),
            table(results, routine),
            Block.chart(PageChart.wide(title(routine), ClaimCharts.work(results, routine)))))
        .toList();
  }

  private static String title(Routine routine) {
    return switch (routine) {
      case START -> "START_TIMER";
      case STOP -> "STOP_TIMER";
      case TICK -> "PER_TICK_BOOKKEEPING";
    };
  }

  private static String text(Routine routine) {
    return switch (routine) {
      case START ->
        "The papers tabulate Schemes 1 to 3 (1987 Figs. 4 and 6, 1997 Table II); the rows for 4 to 7 are assembled from their prose. Mean is the growth fitted to counts on uniform delays, with T = 32n and a running clock. Worst is fitted to the costliest call on rising, falling and equal deadlines, and after all are stopped. A heap's mean start does not grow, since a random deadline seldom climbs far. Here it even falls, as fewer starts climb at all. Other O(1) times can grow with n, as the timers leave the cache. Schemes 5 and 6 have M = 2n, and Scheme 7 has four levels of 64, which are slower to index than its default levels.";
      case STOP ->
        "Each stop is of a random timer, which is then started again. The go-heap only flags a stopped timer, and pays in a later tick or start. Times are means over batches of 16 calls, so a nanosecond or two is no difference.";
      case TICK ->
        "As in the papers, the counts leave out ticks on which a timer fires. The times cover all ticks, with the removal of what expires: at most about one timer in 32 ticks. Scheme 7's worst tick moves a whole slot to a finer wheel.";
    };
  }

  private static Table table(PaperResults results, Routine routine) {
    List<Integer> sizes = Study.ROUTINE_TIMES.valuesFor(Scheme.HEAP);
    boolean timed = results.has(Study.ROUTINE_TIMES::equals);
    List<String> header = new ArrayList<>(List.of("Structure", "Paper", "From", "Mean", "Worst"));
    sizes.forEach(timers -> header.add("Work, n=" + timers));
    if (timed) {
      sizes.forEach(timers -> header.add("ns, n=" + timers));
      header.add("Time grows");
    }
    Analysis times = results.analysis().by(routine.time());
    List<List<String>> rows = new ArrayList<>();
    for (Scheme scheme : Scheme.values()) {
      String printed = scheme.printed(routine);
      Map<Integer, Double> mean = results.series(Study.WORK, scheme, routine.meanWork());
      List<String> row = new ArrayList<>(List.of(
          scheme.title(),
          printed,
          printed.isEmpty() ? "" : scheme.isTabulated() ? "table" : "prose",
          Growth.fit(mean).toString(),
          Growth.fit(results.series(Study.WORK, scheme, routine.worstWork())).toString()));
      sizes.forEach(timers -> row.add(rounded(requireNonNull(mean.get(timers)))));
      if (timed) {
        row.addAll(times(results, times, scheme, routine));
      }
      rows.add(row);
    }
    return new Table(header, rows);
  }

  /** The two sizes took turns, so the machine's drift is in their times but not in their ratio. */
  private static List<String> times(
      PaperResults results, Analysis times, Scheme scheme, Routine routine) {

    List<PaperCase> sizes =
        Study.ROUTINE_TIMES.cases().filter(one -> one.scheme() == scheme).toList();
    return List.of(
        withMargin(results.estimate(sizes.getFirst(), routine.time())),
        withMargin(results.estimate(sizes.get(1), routine.time())),
        times
            .row(sizes.get(1).cell())
            .flatMap(large -> times
                .row(sizes.getFirst().cell())
                .map(small -> Phrases.ratio(Ratio.of(large, small))))
            .orElse(""));
  }

  private static String withMargin(Estimate time) {
    return rounded(time.mean())
        + (time.hasInterval()
            ? " ±" + rounded(Math.ceil(10 * (time.high() - time.mean())) / 10)
            : "");
  }

  private static String rounded(double value) {
    return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
  }
}
