package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.Verdict;
import dev.timerbench.harness.stats.WinnerRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fastest structure at each point of a slice, with its margins and what else it costs. */
record WinnerTable(Analysis analysis, GridSlice slice) {

  static final String KEY =
      "An event is a start, reset, stop or expiry. Memory is for each pending timer, a pause is one call of advance, and wake-ups are for each event. ± gives a 95% interval; a ratio without one has too few replicates, and is rough. (close) means that a rival is not shown to be slower.";

  private static final String NONE = "-";

  private record Column(String title, Function<Ranking, String> cell) {}

  /** Returns it whole, for a page. */
  List<Block> full() {
    return List.of(
        table(List.of(
            new Column("Caveat", point -> caveats(point.rows().getFirst())),
            new Column("Closest rival", WinnerTable::rivals))),
        new Block.Bullets(handovers()));
  }

  /** Returns it to fit a terminal: without the rivals, and with the caveats under it. */
  List<Block> brief() {
    Stream<String> caveats = slice.grid().stream()
        .flatMap(point -> point.rows().stream()
            .limit(1)
            .filter(row -> !caveats(row).equals(NONE))
            .map(row -> "Caveat for " + row.structure() + " at " + slice.label(point) + ": "
                + caveats(row) + "."));
    return List.of(
        table(List.of()),
        new Block.Bullets(Stream.concat(handovers().stream(), caveats).toList()));
  }

  /** Says how the lead passes along the slice, if it has more than one point. */
  private List<String> handovers() {
    return slice.sweep().stream()
        .flatMap(sweep -> {
          List<WinnerRange> ranges = sweep.winnerRanges();
          return ranges.size() == 1
              ? Stream.of("No crossover changes the winner in this range.")
              : IntStream.range(1, ranges.size())
                  .mapToObj(i -> handover(sweep, ranges.get(i - 1), ranges.get(i)));
        })
        .toList();
  }

  /** A column with nothing in it is left out. */
  private Table table(List<Column> last) {
    List<Column> columns = Stream.concat(
            Stream.of(
                new Column(
                    "Fastest",
                    point -> point.rows().getFirst().structure()
                        + (point.contenders().size() > 1 ? " (close)" : "")),
                new Column(
                    "Per event",
                    point -> Numbers.nanos(point.rows().getFirst().time().mean())),
                new Column(Entrant.BASELINE + " takes", WinnerTable::overBaseline),
                cost("Memory", Cost.BYTES_PER_TIMER),
                cost("Longest pause", Cost.ADVANCE_MAX_NS),
                cost("Wake-ups", Cost.WAKEUPS_PER_EVENT)),
            last.stream())
        .filter(column ->
            slice.grid().stream().anyMatch(point -> !cell(column, point).equals(NONE)))
        .toList();
    return new Table(
        Stream.concat(
                Stream.of(
                    slice.axis() == WorkloadAxis.TIMERS
                        ? "Timers"
                        : slice.axis().title()),
                columns.stream().map(Column::title))
            .toList(),
        slice.grid().stream()
            .map(point -> Stream.concat(
                    Stream.of(slice.label(point)),
                    columns.stream().map(column -> cell(column, point)))
                .toList())
            .toList());
  }

  private static String cell(Column column, Ranking point) {
    return point.rows().isEmpty() ? NONE : column.cell.apply(point);
  }

  private static Column cost(String title, Cost cost) {
    return new Column(
        title, point -> CostFigures.format(cost, CostFigures.value(point.rows().getFirst(), cost)));
  }

  private static String overBaseline(Ranking point) {
    return point
        .row(Entrant.BASELINE)
        .map(heap -> point.isFastest(heap) ? "1×" : Phrases.ratio(point.ratio(heap)))
        .orElse(NONE);
  }

  /** A structure that refuses a delay or fires late has not done the same job as the others. */
  private String caveats(CellTime row) {
    List<String> caveats = new ArrayList<>();
    if (analysis.run().plan().entrant(row.structure()).bounded()) {
      caveats.add("bounded range");
    }
    double late = CostFigures.value(row, Cost.LATE_MAX_TICKS);
    if (late > 0) {
      caveats.add("up to " + Numbers.count(late) + (late == 1 ? " tick" : " ticks") + " late");
    }
    return caveats.isEmpty() ? NONE : String.join(", ", caveats);
  }

  /** Names all that are not shown to be slower, or else the next fastest. */
  private static String rivals(Ranking point) {
    List<CellTime> undecided = point.undecided();
    List<CellTime> equal =
        point.leaders().stream().skip(1).filter(row -> !undecided.contains(row)).toList();
    List<String> parts = new ArrayList<>();
    if (!equal.isEmpty()) {
      parts.add("equal within " + Numbers.percent(Verdict.TOLERANCE) + ": " + names(equal));
    }
    if (!undecided.isEmpty()) {
      parts.add("too close to call: " + names(undecided) + " ("
          + Phrases.detectable(undecided.stream().map(point::ratio).toList()) + ")");
    }
    if (parts.isEmpty()) {
      point.rows().stream()
          .skip(1)
          .findFirst()
          .ifPresent(
              next -> parts.add(next.structure() + " takes " + Phrases.ratio(point.ratio(next))));
    }
    return parts.isEmpty() ? NONE : String.join("; ", parts);
  }

  private static String names(List<CellTime> rows) {
    return Phrases.list(rows.stream().map(CellTime::structure).toList());
  }

  private static String handover(Sweep sweep, WinnerRange before, WinnerRange after) {
    Axis axis = sweep.axis();
    String passes = after.leaders().getFirst() + " leads from " + Phrases.at(axis, after.from())
        + ", with no crossover: ";
    return sweep
            .handover(before, after)
            .map(crossover -> Phrases.overtakes(axis, crossover) + " " + Phrases.noun(axis))
            .or(() -> sweep.grid().stream()
                .filter(point -> point.point().get(axis) == after.from())
                .flatMap(point -> point.leftOut().stream())
                .filter(outcome -> before.leaders().contains(outcome.cell().structure()))
                .findFirst()
                .map(outcome ->
                    passes + outcome.cell().structure() + " drops out (" + outcome.status() + ")"))
            .orElse(passes + "it and " + before.leaders().getFirst()
                + " are not each shown to be faster")
        + ".";
  }
}
