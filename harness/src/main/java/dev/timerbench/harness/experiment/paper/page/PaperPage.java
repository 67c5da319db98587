package dev.timerbench.harness.experiment.paper.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.experiment.paper.cells.Study;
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
import java.util.List;
import java.util.Optional;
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
    body.add(Block.heading("What was measured"));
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
    List<Block> blocks = new ArrayList<>();
    for (Chapter chapter : Chapter.values()) {
      List<List<String>> rows = chapter
          .own(findings)
          .filter(PaperPage::isWrong)
          .map(one -> List.of(
              one.claim().name(),
              one.quantity(),
              one.printed(),
              one.measured(),
              one.verdict().toString(),
              one.claim().source))
          .toList();
      if (!rows.isEmpty()) {
        blocks.add(Block.subheading(chapter.title));
        blocks.add(new Table(
            List.of("Claim", "Quantity", "Printed", "Measured", "Verdict", "Where"),
            rows,
            Set.copyOf(rows)));
      }
    }
    if (!blocks.isEmpty()) {
      blocks.addAll(
          0,
          List.of(
              Block.heading("Where the papers and the measurement disagree"),
              Block.note(
                  "T is the mean delay in ticks, and n timers lie in M slots on m levels. Each claim is judged in full further down, under its number.")));
    }
    return blocks;
  }

  private static boolean isWrong(Finding finding) {
    return finding.verdict() == ClaimVerdict.CORRECTED || finding.verdict() == ClaimVerdict.DIFFERS;
  }

  private static List<Block> chapters(PaperResults results, List<Finding> findings) {
    return Arrays.stream(Chapter.values())
        .flatMap(chapter -> Stream.concat(
            Stream.of(
                Block.heading(chapter.title),
                Block.text(chapter.text),
                table(chapter.own(findings).toList())),
            charts(chapter, results).stream()))
        .toList();
  }

  private static Optional<Block> charts(Chapter chapter, PaperResults results) {
    return switch (chapter) {
      case HASHED_AGAINST_HIERARCHY ->
        Optional.of(
            Block.chart(PageChart.wide("scheme-6-against-7", ClaimCharts.touches(results))));
      case RESETS -> {
        List<PageChart> resets = new ArrayList<>(
            List.of(PageChart.narrow("resets-published", ClaimCharts.publishedResets())));
        if (results.has(Study.RESET_TIMES::equals)) {
          resets.add(PageChart.narrow("resets-measured", ClaimCharts.measuredResets(results)));
        }
        yield Optional.of(new Block.Charts(resets));
      }
      default -> Optional.empty();
    };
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

  private static Table table(List<Finding> shown) {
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
