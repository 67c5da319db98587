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
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fastest structure at each point of a slice, with its margins and what else it costs. */
record WinnerTable(Analysis analysis, GridSlice slice) {

  static final String KEY =
      "An event is a start, reset, stop or expiry. Memory is for each pending timer, a pause is one call of advance, and wake-ups are for each event."
          + " A ratio is taken within each JVM that ran both, so it can differ a little from the quotient of two times. It has its 95% interval, or else too few replicates for one."
          + " A lead is unconfirmed if some rival is shown neither slower nor equal.";

  private static final String NONE = "-";

  private record Column(String title, Function<Ranking, String> cell) {}

  /** Returns it whole, for a page. */
  List<Block> full() {
    Table table = table(List.of(
        new Column("Caveat", point -> caveats(point).orElse(NONE)),
        new Column("Closest rival", WinnerTable::rivals)));
    return List.of(new Block.Cards(table), new Block.Bullets(handovers()));
  }

  /** Returns it to fit a terminal: without the rivals, and with the caveats under it. */
  List<Block> brief() {
    Stream<String> caveats = slice.grid().stream()
        .flatMap(point -> caveats(point)
            .map(text -> "Caveat for " + point.rows().getFirst().structure() + " at "
                + slice.label(point) + ": " + text + ".")
            .stream());
    return List.of(
        table(List.of()),
        new Block.Bullets(Stream.concat(handovers().stream(), caveats).toList()));
  }

  /** A structure that refuses a delay or fires late has not done the same job as the others. */
  static Optional<String> caveats(Entrant entrant, Stream<CellTime> rows) {
    List<String> caveats = new ArrayList<>();
    if (entrant.bounded()) {
      caveats.add("bounded range");
    }
    rows.mapToDouble(row -> CostFigures.value(row, Cost.LATE_MAX_TICKS))
        .filter(late -> late > 0)
        .max()
        .ifPresent(late -> caveats.add(
            "up to " + Numbers.count(late) + (late == 1 ? " tick" : " ticks") + " late"));
    return caveats.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", caveats));
  }

  /** Says how the lead passes along the slice, if it has more than one point. */
  private List<String> handovers() {
    return slice.sweep().stream()
        .filter(sweep -> sweep.grid().size() > 1)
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
                new Column("Fastest", WinnerTable::fastest),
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

  private Optional<String> caveats(Ranking point) {
    return point.rows().stream()
        .findFirst()
        .flatMap(row -> caveats(analysis.run().plan().entrant(row.structure()), Stream.of(row)));
  }

  private static String fastest(Ranking point) {
    return point.rows().getFirst().structure()
        + switch (point.verdict()) {
          case EQUAL -> " (tied)";
          case UNDECIDED -> " (unconfirmed)";
          case FASTER, SLOWER -> "";
        };
  }

  /** Names all that are not shown to be slower, or else the next fastest. */
  private static String rivals(Ranking point) {
    List<CellTime> unbeaten = point.rows().stream()
        .skip(1)
        .filter(row -> point.contenders().contains(row.structure()))
        .toList();
    List<String> parts = (unbeaten.isEmpty()
            ? point.rows().stream().skip(1).limit(1)
            : unbeaten.stream())
        .map(row -> row.structure()
            + (point.ratio(row).verdict() == Verdict.EQUAL
                ? " is equal within " + Numbers.percent(Verdict.TOLERANCE)
                : " takes " + Phrases.ratio(point.ratio(row))))
        .toList();
    return parts.isEmpty() ? NONE : String.join("; ", parts);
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
