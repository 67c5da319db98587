package dev.timerbench.harness.experiment.paper.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.experiment.paper.claim.Claim;
import dev.timerbench.harness.experiment.paper.claim.ClaimVerdict;
import dev.timerbench.harness.experiment.paper.claim.Counts;
import dev.timerbench.harness.experiment.paper.claim.Finding;
import dev.timerbench.harness.experiment.paper.time.Times;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.Chart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What every format shows. Without times, nothing in it depends on the machine. */
public record Document(List<String> introduction, List<Chapter> sections, List<Finding> findings) {
  public static final String TITLE = "Varghese and Lauck's timing wheels, measured";

  public static Document of(Counts counts, Optional<Times> times, List<Finding> findings) {
    Map<String, Chart> resets = new LinkedHashMap<>();
    resets.put("resets-published", ClaimCharts.publishedResets());
    times.ifPresent(taken -> resets.put("resets-measured", ClaimCharts.measuredResets(taken)));
    List<Chapter> sections = new ArrayList<>(ComplexityTables.of(counts, times));
    sections.addAll(List.of(
        new Chapter(
            "The tables' claims",
            "Schemes 1 to 4, judged on the counts above.",
            Map.of(),
            table(
                findings, EnumSet.of(Claim.VL01, Claim.VL02, Claim.VL07, Claim.VL08, Claim.VL09))),
        new Chapter(
            "Scheme 2: the printed constants are swapped",
            "The papers say that a start passes 2/3 of the list for exponential delays and 1/2 for uniform ones. It is the other way round. With a stopped clock any spread of delays gives 1/2, which hides the mistake. Here n = 200 and T = 10,000.",
            Map.of(),
            table(findings, EnumSet.range(Claim.VL03, Claim.VL06))),
        new Chapter(
            "Scheme 5: sorted buckets",
            "A start meets a bucket of n/M timers, and passes the same share of it as in Scheme 2. Here M = 256 and T = 16,384.",
            Map.of(),
            table(findings, EnumSet.range(Claim.VL10, Claim.VL14))),
        new Chapter(
            "Scheme 6: n/M holds only for long timers",
            "A timer is visited once per turn of the wheel, rounded up, so short timers cost n/T a tick and not n/M. The VAX figures price the counts with the paper's instruction costs. Here n = 1024 and M = 256.",
            Map.of(),
            table(findings, EnumSet.range(Claim.VL15, Claim.VL19))),
        new Chapter(
            "Scheme 7: the worked example",
            "Wheels of 60 seconds, 60 minutes, 24 hours and 100 days. On day 11 at 10:24:30 a timer of 50 minutes 45 seconds starts. Every tick is run, and each one that moves the timer is a step.",
            Map.of(),
            table(findings, EnumSet.range(Claim.VL20, Claim.VL21))),
        new Chapter(
            "Scheme 6 against Scheme 7",
            "One ring suits short timers and a hierarchy long ones, as the papers conclude. Their formulas cross at T = mM, but understate Scheme 6 and only bound Scheme 7. A touch is a visit, a migration or a firing.",
            Map.of("scheme-6-against-7", ClaimCharts.rivalry(counts.rivalry())),
            table(findings, EnumSet.range(Claim.VL22, Claim.VL25))),
        new Chapter(
            "The 1997 Fig. 9: a list against a wheel",
            "One timer is reset to a deadline beyond n others. Compare the shapes: the published times include a system call, and that list also searches to cancel, where ours has handles. Our wheel's reset takes only nanoseconds, so differences between JVM runs can exceed the 20% allowed; its count stays exact.",
            resets,
            table(findings, EnumSet.range(Claim.VL26, Claim.VL27))),
        new Chapter(
            "Space",
            "Retained memory should be a line in the timers, and for wheels in the slots too. The measured figure is that line's R squared.",
            Map.of(),
            table(findings, EnumSet.of(Claim.VL28)))));
    return new Document(introduction(times, findings), sections, findings);
  }

  private static List<String> introduction(Optional<Times> times, List<Finding> findings) {
    String verdicts = Arrays.stream(ClaimVerdict.values())
        .map(verdict -> verdict + " "
            + findings.stream().filter(one -> one.verdict() == verdict).count())
        .collect(joining(", "));
    return List.of(
        "\"Hashed and Hierarchical Timing Wheels\" (SOSP 1987; IEEE/ACM Transactions on Networking 1997), set beside timerbench's structures. There are n timers with a mean delay of T ticks, and a wheel has M slots in m levels.",
        "Verdicts on " + findings.size() + " quantities: " + verdicts
            + ". Corrected means that the measurement matches the derived value and not the printed one; differs means that it misses the expected value.",
        "Work is counted in comparisons, entries passed or written, slots visited and migrations, and is the same on every machine. "
            + times
                .map(taken -> "Times are from one JVM per cell, and " + Times.RESET_FORKS
                    + " for the 1997 Fig. 9, with " + String.join(" ", Times.JVM_OPTIONS) + ", on "
                    + taken.machine() + ".")
                .orElse("Nothing was timed."));
  }

  private static Table table(List<Finding> findings, Set<Claim> claims) {
    return new Table(
        List.of("Claim", "Quantity", "Printed", "Expected", "Within", "Measured", "Verdict"),
        findings.stream()
            .filter(one -> claims.contains(one.claim()))
            .map(one -> List.of(
                one.claim().name(),
                one.quantity(),
                one.printed(),
                one.expected(),
                one.tolerance(),
                one.measured(),
                one.verdict().toString()))
            .toList());
  }
}
