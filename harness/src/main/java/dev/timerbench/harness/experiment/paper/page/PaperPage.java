package dev.timerbench.harness.experiment.paper.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.experiment.paper.claim.Claim;
import dev.timerbench.harness.experiment.paper.claim.ClaimVerdict;
import dev.timerbench.harness.experiment.paper.claim.Finding;
import dev.timerbench.harness.experiment.paper.claim.Findings;
import dev.timerbench.harness.experiment.paper.claim.PaperResults;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The papers' tables and claims. Without times, nothing in it depends on the machine. */
public final class PaperPage {
  private PaperPage() {}

  public static Page of(PaperResults results, boolean countsOnly) {
    String title = "Varghese and Lauck's timing wheels, measured";
    List<Finding> findings = Findings.of(
        results, countsOnly ? "left out by --counts-only" : "not all measured in this run");
    List<Block> body = new ArrayList<>(errors(findings));
    body.addAll(introduction(results, findings, countsOnly));
    if (results.has(Study::isCounted)) {
      body.addAll(ComplexityTables.of(results));
      body.addAll(chapters(results, findings));
    } else {
      body.add(Block.warning("This run lacks some of the counts, which the tables need."));
    }
    return new Page(
        "tables",
        title,
        body,
        Stream.concat(Stream.of(Block.text(title)), body.stream()).toList(),
        countsOnly
            ? List.of()
            : List.of(
                "The sizes of one scheme took turns in one JVM, on the same compiled code. No JVM that timed also counted."),
        List.of(csv(findings), ComplexityTables.curves(results)),
        Page.Audience.CLASSROOM);
  }

  /** Returns what the papers print and the measurement does not bear out. */
  private static List<Block> errors(List<Finding> findings) {
    List<Finding> wrong = findings.stream().filter(PaperPage::isWrong).toList();
    if (wrong.isEmpty()) {
      return List.of();
    }
    List<List<String>> rows = wrong.stream()
        .map(one -> List.of(
            one.claim().name(),
            one.quantity(),
            one.printed(),
            one.measured(),
            one.verdict().toString(),
            one.claim().source))
        .toList();
    return List.of(
        Block.heading("Where the papers and the measurement disagree"),
        new Table(
            List.of("Claim", "Quantity", "Printed", "Measured", "Verdict", "Where"),
            rows,
            Set.copyOf(rows)));
  }

  private static boolean isWrong(Finding finding) {
    return finding.verdict() == ClaimVerdict.CORRECTED || finding.verdict() == ClaimVerdict.DIFFERS;
  }

  private static List<Block> chapters(PaperResults results, List<Finding> findings) {
    List<PageChart> resets = new ArrayList<>(
        List.of(PageChart.narrow("resets-published", ClaimCharts.publishedResets())));
    if (results.has(Study.RESET_TIMES::equals)) {
      resets.add(PageChart.narrow("resets-measured", ClaimCharts.measuredResets(results)));
    }
    return Stream.of(
            chapter(
                "The tables' claims",
                "Schemes 1 to 4, judged on the counts above.",
                table(
                    findings,
                    EnumSet.of(Claim.VL01, Claim.VL02, Claim.VL07, Claim.VL08, Claim.VL09))),
            chapter(
                "Scheme 2: the printed constants are swapped",
                "The papers say that a start passes 2/3 of the list for exponential delays and 1/2 for uniform ones. It is the other way round. With a stopped clock any spread of delays gives 1/2, which hides the mistake. Here n = 200 and T = 10,000.",
                table(findings, EnumSet.range(Claim.VL03, Claim.VL06))),
            chapter(
                "Scheme 5: sorted buckets",
                "A start meets a bucket of n/M timers, and passes the same share of it as in Scheme 2. Here M = 256 and T = 16,384.",
                table(findings, EnumSet.range(Claim.VL10, Claim.VL14))),
            chapter(
                "Scheme 6: n/M holds only for long timers",
                "A timer is visited once per turn of the wheel, rounded up, so short timers cost n/T a tick and not n/M. The VAX figures price the counts with the paper's instruction costs. Here n = 1024 and M = 256.",
                table(findings, EnumSet.range(Claim.VL15, Claim.VL19))),
            chapter(
                "Scheme 7: the worked example",
                "Wheels of 60 seconds, 60 minutes, 24 hours and 100 days. On day 11 at 10:24:30 a timer of 50 minutes 45 seconds starts. Every tick is run, and each one that moves the timer is a step.",
                table(findings, EnumSet.range(Claim.VL20, Claim.VL21))),
            chapter(
                "Scheme 6 against Scheme 7",
                "One ring suits short timers and a hierarchy long ones, as the papers conclude. Their formulas cross at T = mM, but understate Scheme 6 and only bound Scheme 7. A touch is a visit, a migration or a firing.",
                table(findings, EnumSet.range(Claim.VL22, Claim.VL25))),
            List.of(
                Block.chart(PageChart.wide("scheme-6-against-7", ClaimCharts.touches(results)))),
            chapter(
                "The 1997 Fig. 9: a list against a wheel",
                "One timer is reset to a deadline beyond n others. Compare the shapes: the published times include a system call, and that list also searches to cancel, where ours has handles.",
                table(findings, EnumSet.range(Claim.VL26, Claim.VL27))),
            List.<Block>of(new Block.Charts(resets)),
            chapter(
                "Space",
                "Retained memory should be a line in the timers, and for wheels in the slots too. The measured figure is that line's R squared.",
                table(findings, EnumSet.of(Claim.VL28))))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Block> chapter(String title, String text, Table table) {
    return List.of(Block.heading(title), Block.text(text), table);
  }

  private static List<Block> introduction(
      PaperResults results, List<Finding> findings, boolean countsOnly) {
    String verdicts = Arrays.stream(ClaimVerdict.values())
        .map(verdict -> verdict + " "
            + findings.stream().filter(one -> one.verdict() == verdict).count())
        .collect(joining(", "));
    return Stream.of(
            "\"Hashed and Hierarchical Timing Wheels\" (SOSP 1987; IEEE/ACM Transactions on Networking 1997), set beside timerbench's structures. There are n timers with a mean delay of T ticks, and a wheel has M slots in m levels.",
            "Verdicts on " + findings.size() + " quantities: " + verdicts
                + ". Corrected means that the measurement matches the derived value and not the printed one; differs means that it misses the expected value.",
            "Work is counted in comparisons, entries passed or written, slots visited and migrations, and is the same on every machine. "
                + (countsOnly
                    ? "Nothing was timed."
                    : "Times are from "
                        + results.analysis().run().origins().getFirst().machine()
                        + ", and ± gives a 95% interval over the JVMs that measured them."))
        .map(Block::text)
        .toList();
  }

  private static Csv csv(List<Finding> findings) {
    return new Csv(
        "tables.csv",
        List.of(
            "claim",
            "source",
            "printed",
            "expected",
            "measured",
            "verdict",
            "quantity",
            "tolerance"),
        findings.stream()
            .map(one -> List.of(
                one.claim().name(),
                one.claim().source,
                one.printed(),
                one.expected(),
                one.measured(),
                one.verdict(),
                one.quantity(),
                one.tolerance()))
            .toList());
  }

  private static Table table(List<Finding> findings, Set<Claim> claims) {
    List<Finding> shown =
        findings.stream().filter(one -> claims.contains(one.claim())).toList();
    return new Table(
        List.of("Claim", "Quantity", "Printed", "Expected", "Within", "Measured", "Verdict"),
        shown.stream().map(PaperPage::row).toList(),
        shown.stream().filter(PaperPage::isWrong).map(PaperPage::row).collect(Collectors.toSet()));
  }

  private static List<String> row(Finding one) {
    return List.of(
        one.claim().name(),
        one.quantity(),
        one.printed(),
        one.expected(),
        one.tolerance(),
        one.measured(),
        one.verdict().toString());
  }
}
