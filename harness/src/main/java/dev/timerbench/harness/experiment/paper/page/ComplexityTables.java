package dev.timerbench.harness.experiment.paper.page;

import static java.util.Objects.requireNonNull;

import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.experiment.paper.cells.Count;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.experiment.paper.claim.Growth;
import dev.timerbench.harness.experiment.paper.claim.PaperResults;
import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ratio;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;

/** The papers' complexity tables, one for each routine. */
final class ComplexityTables {
  private static final String EXPIRY = "EXPIRY";
  private static final List<Integer> SIZES = Study.ROUTINE_TIMES.valuesFor(Scheme.HEAP);

  private ComplexityTables() {}

  static List<Block> of(PaperResults results) {
    List<Block> blocks = new ArrayList<>();
    for (Routine routine : Routine.values()) {
      SequencedMap<String, Metric> counts = new LinkedHashMap<>();
      counts.put("worst", routine.worstWork());
      counts.put("mean", routine.meanWork());
      blocks.addAll(List.of(
          Block.heading(title(routine)),
          table(results, routine),
          chart(results, title(routine), counts),
          Block.note(text(routine))));
    }
    // Runs of version 0.1.0 did not count it.
    if (results.series(Study.WORK, Scheme.HEAP, Count.EXPIRY_MEAN_WORK).values().stream()
        .noneMatch(work -> work.isNaN())) {
      blocks.addAll(
          List.of(
              Block.heading(EXPIRY),
              expiryTable(results),
              chart(results, EXPIRY, new LinkedHashMap<>(Map.of("mean", Count.EXPIRY_MEAN_WORK))),
              Block.note(
                  "The work of the ticks that fire, for each timer fired. The papers' tables leave it out, yet this is where a heap pays its O(log n) every time: the last entry takes the root's place, and sinks almost to the bottom again.")));
    }
    return blocks;
  }

  /** Returns every count of work, at every size. */
  static Csv curves(PaperResults results) {
    List<Metric> counts = Stream.concat(
            Arrays.stream(Routine.values())
                .flatMap(routine -> Stream.of(routine.meanWork(), routine.worstWork())),
            Stream.of(Count.EXPIRY_MEAN_WORK))
        .toList();
    return new Csv(
        "curves.csv",
        Stream.concat(Stream.of("structure", "timers"), counts.stream().map(Metric::key))
            .toList(),
        Study.WORK
            .cases()
            .map(one -> Stream.<Object>concat(
                    Stream.of(one.scheme().label(), one.value()),
                    counts.stream()
                        .map(count -> Digits.stored(results.estimate(one, count).mean())))
                .toList())
            .toList());
  }

  private static Block chart(
      PaperResults results, String routine, SequencedMap<String, Metric> counts) {
    return Block.chart(PageChart.wide(
        routine, ClaimCharts.work(results, routine + ": the work of one call", counts)));
  }

  private static Table expiryTable(PaperResults results) {
    List<List<String>> rows = new ArrayList<>();
    for (Scheme scheme : Scheme.values()) {
      Map<Integer, Double> mean = results.series(Study.WORK, scheme, Count.EXPIRY_MEAN_WORK);
      rows.add(Stream.concat(Stream.of(scheme.title(), Growth.fit(mean).toString()), work(mean))
          .toList());
    }
    return new Table(
        Stream.concat(Stream.of("Structure", "Mean"), bySize("Work")).toList(), rows);
  }

  private static Stream<String> bySize(String title) {
    return SIZES.stream().map(timers -> title + ", n=" + timers);
  }

  private static Stream<String> work(Map<Integer, Double> counts) {
    return SIZES.stream().map(timers -> rounded(requireNonNull(counts.get(timers))));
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
    boolean timed = results.has(Study.ROUTINE_TIMES::equals);
    List<String> header = new ArrayList<>(List.of("Structure", "Paper", "From", "Mean", "Worst"));
    bySize("Work").forEach(header::add);
    if (timed) {
      bySize("ns").forEach(header::add);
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
      work(mean).forEach(row::add);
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
