package dev.timerbench.harness.experiment.tape.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.experiment.tape.measure.Cost;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Report;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TapePageTest {
  private static final List<String> RIVALS = List.of("binary-heap", "hashed-wheel");
  private static final Map<Axis, List<Double>> SIZES =
      Map.of(WorkloadAxis.TIMERS, List.of(1.0, 1e4, 1e6));

  @TempDir
  Path folder;

  @Test
  void givesTheKnownCrossoverEverywhere() throws IOException {
    Run run = sweep(RIVALS, "cancel");
    assertThat(page(run))
        .containsPattern("hashed-wheel overtakes binary-heap at [23]\\d\\d \\(1 to 10k\\)");
    assertThat(summary(run).replaceAll("\\s+", " "))
        .startsWith(
            "Among the families, a heap leads at 1 timer, and a wheel leads at 1M timers. A wheel takes over at 300 (1 to 10k) timers.")
        .containsPattern(" 1 binary-heap 2.3. ns 1× 10k hashed-wheel 96.. ns 2.4.× ±");
    assertThat(folder.resolve("charts/overview.csv"))
        .content()
        .containsPattern("cancel,wheel,[\\d.]+,1000000,1,10000");
    assertThat(Files.readString(folder.resolve("charts/time-cancel.svg"))).contains("(1 to 10k)");
    assertThat(Files.readAllLines(folder.resolve("crossovers.csv")).get(1))
        .matches("cancel,timers,binary-heap,hashed-wheel,[\\d.]+,1,10000,,true,open,,");
    assertThat(Files.readAllLines(folder.resolve("results.csv")))
        .hasSize(7)
        .first()
        .asString()
        .startsWith(
            "structure,workload,timers,status,ns_per_event,ns_low,ns_high,reason,forks,floor_ns,");
  }

  @Test
  void aLeadThatChangesOnOneReplicateIsNotCalledACrossoverOrItsAbsence() {
    Run run = changed(
        sweep(RIVALS, "w"), outcome -> timed(outcome, outcome.means(TurnMetric.NS_PER_EVENT)[0]));

    assertThat(summary(run).replaceAll("\\s+", " "))
        .contains(
            "No crossover is shown at which a wheel takes the lead.", "hashed-wheel (unconfirmed)")
        .doesNotContain("No crossover changes");
  }

  @Test
  void aWinnerComesWithItsCostsAndCaveats() {
    Run run = SyntheticRuns.of(
        List.of("binary-heap", "simple-wheel"),
        List.of("w"),
        Map.of(WorkloadAxis.TIMERS, List.of(30_000.0)),
        Set.of(
            Cost.BYTES_PER_TIMER,
            Cost.ADVANCE_MAX_NS,
            Cost.WAKEUPS_PER_EVENT,
            Cost.LATE_MAX_TICKS));

    assertThat(summary(run).replaceAll("\\s+", " "))
        .containsPattern("30k simple-wheel 12. ns 3.1.× ±\\S+ 25 B 25 ns 25 ")
        .contains(
            "Verdict: slower. Caveat: bounded range, up to 25 ticks late.",
            "simple-wheel at 30k: bounded range");
  }

  @Test
  void everyPairHasACrossoverOrAReason() throws IOException {
    Run run = changed(
        sweep(List.of("a", "b", "c", "d"), "w"),
        outcome -> switch (outcome.cell().structure()) {
          case "a" -> timed(outcome, 10, 10, 10);
          case "b" -> timed(outcome, 20, 20, 20);
          case "c" -> isAt(outcome, "c", 1) ? timed(outcome, 5, 5, 5) : timed(outcome, 90);
          default -> Outcome.without(outcome.cell(), Status.OUT_OF_RANGE, "too long");
        });

    assertThat(page(run))
        .containsSubsequence(
            "b ÷ a",
            "None: a is faster wherever both have a time",
            "c ÷ a",
            "None shown: c is faster at 1; too few replicates to judge at 10k and 1M",
            "d ÷ a",
            "None: they have no time at the same point",
            "c ÷ b",
            "d ÷ b",
            "d ÷ c");
  }

  @Test
  void aPaperGetsBareFiguresAndEscapedTables() throws IOException {
    Path paper = report(sweep(List.of("a_b", "c|d"), "50% & more")).writeForPaper(folder);

    assertThat(paper.resolve("time-50-more.svg"))
        .content()
        .contains("a_b")
        .doesNotContain("time per event");
    assertThat(Files.readAllBytes(paper.resolve("time-50-more.pdf")))
        .startsWith('%', 'P', 'D', 'F');
    assertThat(paper.resolve("time-50-more.tex"))
        .content()
        .contains("\\caption{50\\% \\& more: time per event. Delays");
    assertThat(paper.resolve("table-50-more.tex"))
        .content()
        .contains("1 & a\\_b &", "c\\textbar{}d");
    assertThat(paper.resolve("table-50-more.md")).content().contains("| 1 | a\\_b |", "c\\|d");
  }

  @Test
  void aStructureEnteredTwiceIsEqual() {
    assertThat(summary(sweep(List.of("go-heap", "go-heap#2"), "cancel")))
        .contains("(tied)", "No crossover changes the winner");
  }

  @Test
  void threeEqualLeadersReadAsAList() throws IOException {
    Run run = changed(sweep(List.of("a", "b", "c"), "w"), outcome -> timed(outcome, 10, 10, 10));

    assertThat(page(run)).contains("b is equal within 5%; c is equal within 5%");
  }

  @Test
  void namesStayTextAndRedrawingRemovesOnlyOurCharts() throws Exception {
    Run run = sweep(RIVALS, "=<b>\033", "b");
    assertThat(page(run)).contains("=&lt;b&gt;").doesNotContain("=<b>");
    assertThat(summary(run)).doesNotContain("\033");
    assertThat(Files.readString(folder.resolve("results.csv"))).contains("'=<b>");
    assertThat(text("time-b")).contains("=<b>");
    assertThat(folder.resolve("charts/time-b-2.png")).exists();

    Files.writeString(folder.resolve("charts/time-c.png"), "mine");
    page(sweep(List.of("go-heap"), "c"));
    assertThat(folder.resolve("charts").toFile().list())
        .containsExactlyInAnyOrder(
            ".drawn", "time-c.png", "time-c-2.png", "time-c-2.svg", "time-c-2.csv");
    assertThat(folder.resolve("charts/time-c.png")).hasContent("mine");
  }

  @Test
  void twoAxesGiveAMapForAllAndForTheClassics() throws IOException {
    Run run = SyntheticRuns.of(
        List.of("binary-heap", "hashed-wheel", "jdk-tree-map"),
        List.of("w"),
        Map.of(WorkloadAxis.TIMERS, List.of(1.0, 1e6), WorkloadAxis.RESETS, List.of(0.0, 10.0)),
        Set.of(Cost.START_NS));
    assertThat(page(run)).contains("Against the peers", "Each operation");
    assertThat(folder.resolve("charts/winners-w.svg")).content().contains("jdk-tree-map");
    assertThat(folder.resolve("charts/winners-w-among-the-classic-structures.svg"))
        .content()
        .contains("hashed-wheel")
        .doesNotContain("jdk-tree-map");
  }

  @Test
  void onePointIsRanked() throws IOException {
    assertThat(page(SyntheticRuns.of(
            RIVALS,
            List.of("w"),
            Map.of(WorkloadAxis.TIMERS, List.of(1e6)),
            Set.of(Cost.BYTES_PER_TIMER))))
        .contains("binary-heap takes 7.");
    assertThat(folder.resolve("charts/bytes-per-timer-w-at-1m-timers.png")).exists();
  }

  @Test
  void aPartialRunOfFailuresSaysSoWithinTheTerminalsWidth() throws IOException {
    Run whole = sweep(RIVALS, "a", "b");
    Run run = new Run(
        Run.FORMAT,
        whole.plan(),
        whole.origins(),
        whole.outcomes().stream()
            .limit(2)
            .map(outcome ->
                Outcome.without(outcome.cell(), Status.FAILED, "fired early ".repeat(30)))
            .toList());
    assertThat(page(run)).contains("2 cells failed", "10 cells not measured", "fired early");
    assertThat(summary(run)).contains("2 cells failed", "10 cells not measured");
    assertThat(summary(run).lines()).allMatch(line -> line.length() <= Table.WIDTH);
  }

  @Test
  void captionsDescribeOnlyWhatIsDrawn() throws Exception {
    Run run = SyntheticRuns.of(
        RIVALS,
        List.of("w"),
        Map.of(
            WorkloadAxis.TIMERS,
            List.of(1e3, 1e6),
            WorkloadAxis.EVENTS_PER_TICK,
            List.of(1.0, 10.0),
            WorkloadAxis.STOPPED,
            List.of(0.0)),
        Set.of(Cost.BYTES_PER_TIMER));
    assertThat(page(run)).containsPattern("Made up \\(but this run sets the [^)]*share stopped");
    assertThat(text("winners-w")).contains("w at 0% stopped: the fastest");
    assertThat(text("time-w-at-0-stopped-1k-timers"))
        .containsIgnoringWhitespaces("scaled to a mean delay of 100 ticks");
    assertThat(text("bytes-per-timer-w-at-10-events-per-tick-0-stopped"))
        .containsIgnoringWhitespaces("good to about 1 kB");
  }

  @Test
  void aChartSaysWhyALineEnds() throws Exception {
    page(changed(
        sweep(RIVALS, "w"),
        outcome -> isAt(outcome, "binary-heap", 1_000_000)
            ? Outcome.without(outcome.cell(), Status.OVER_BUDGET, "slow")
            : outcome));
    assertThat(text("time-w"))
        .containsIgnoringWhitespaces("Left out where not drawn: binary-heap (over-budget).");
  }

  @Test
  void equalAndUndecidedAreToldApartEverywhere() throws Exception {
    Run run = changed(sweep(List.of("a", "b", "c"), "w"), outcome -> {
      if (isAt(outcome, "c", 10_000)) {
        return timed(outcome, 9.6, 10, 11);
      }
      return outcome.cell().structure().equals("a") || isAt(outcome, "b", 1)
          ? timed(outcome, 10, 10, 10)
          : timed(outcome, 20, 20, 20);
    });

    assertThat(page(run))
        .contains("a (tied)", "b is equal within 5%", "a (unconfirmed)", "c takes 1.02× ±19%");
    assertThat(summary(run)).contains("10.0=", "10.2?");
    assertThat(Files.readAllLines(folder.resolve("ratios.csv")))
        .hasSize(1 + 9)
        .startsWith(
            "workload,timers,structure,baseline,ratio,low,high,verdict,replicates,detectable")
        .contains(
            "w,1,b,a,1,1,1,equal,3,0",
            "w,1,c,a,2,2,2,slower,3,0",
            "w,10000,c,b,0.50916,0.42805,0.60566,faster,3,0.2415");
  }

  @Test
  void aChartSaysWhereItHasNoInterval() throws Exception {
    page(changed(
        sweep(RIVALS, "w"),
        outcome -> isAt(outcome, "binary-heap", 1_000_000) ? timed(outcome, 900) : outcome));

    assertThat(text("time-w"))
        .containsIgnoringWhitespaces("Too few replicates for an interval: binary-heap at 1M.");
  }

  @Test
  void twoBuildsEndTheSummaryWithTheirRatio() {
    Run run = changed(
        sweep(List.of("old/q", "new/q"), "w"),
        outcome -> outcome.cell().structure().equals("old/q")
            ? timed(outcome, 10, 20, 30)
            : timed(outcome, 11, 22, 33));

    assertThat(summary(run))
        .containsIgnoringWhitespaces("w at 10k timers 1.10× 1.10 to 1.10 slower")
        .containsIgnoringWhitespaces(
            "new/q takes 1.10× (1.10 to 1.10) as long as old/q. Verdict: slower.");
  }

  private static Outcome timed(Outcome like, double... times) {
    return Fixtures.timed(like.cell(), like.replicates().get(0).race(), times);
  }

  @Test
  void anOperationThatCannotBeToldFromNothingIsBelowTheResolution() {
    Run run = changed(
        sweep(List.of("a"), "w"),
        like -> Stream.of(0.2, 1.0, 3.0)
            .map(ns -> Fixtures.outcome(
                like.cell(),
                1,
                Map.of(
                    TurnMetric.NS_PER_EVENT,
                    9.0,
                    Cost.STOP_NS,
                    ns,
                    Cost.START_NS,
                    20 + ns,
                    Cost.EXPIRY_NS,
                    100 * ns,
                    Cost.CLOCK_FLOOR_NS,
                    20.0)))
            .reduce(Outcome::and)
            .orElseThrow());
    CellTime row = Experiments.analyse(run).rankings().get(0).rows().get(0);

    assertThat(CostFigures.isBelowResolution(row, Cost.STOP_NS)).isTrue();
    assertThat(CostFigures.value(row, Cost.STOP_NS)).isNaN();
    assertThat(CostFigures.value(row, Cost.EXPIRY_NS)).isCloseTo(140, within(1e-9));
    assertThat(CostFigures.estimate(row, Cost.START_NS).orElseThrow().low())
        .isCloseTo(17.82, within(0.01));
  }

  @Test
  void figuresRoundBeforeChoosingAUnit() {
    assertThat(List.of(
            Numbers.count(999_600),
            Numbers.nanos(1234),
            Numbers.bytes(0),
            Numbers.measured(12),
            Numbers.number(12_345)))
        .containsExactly("1M", "1.23 µs", "0 B", "12.0", "12,300");
  }

  private static Run sweep(List<String> labels, String... workloads) {
    return SyntheticRuns.of(labels, List.of(workloads), SIZES, Set.of());
  }

  private static Run changed(Run run, UnaryOperator<Outcome> change) {
    return new Run(
        Run.FORMAT,
        run.plan(),
        run.origins(),
        run.outcomes().stream().map(change).toList());
  }

  private static boolean isAt(Outcome outcome, String structure, int timers) {
    return outcome.cell().structure().equals(structure)
        && outcome.cell().point().timers() == timers;
  }

  /** Returns the words of a saved chart, with no space where a line wraps. */
  private String text(String chart) throws Exception {
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(folder.resolve("charts/" + chart + ".svg").toFile())
        .getDocumentElement()
        .getTextContent();
  }

  private String page(Run run) throws IOException {
    return Files.readString(report(run).write(folder));
  }

  private static Report report(Run run) {
    Analysis analysis = Experiments.analyse(run);
    return new Report(analysis, TapePage.of(analysis));
  }

  private static String summary(Run run) {
    StringWriter text = new StringWriter();
    report(run).print(new PrintWriter(text));
    return text.toString();
  }
}
