package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.Replicate;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.stats.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The page of a run on tapes: who wins where, and then each workload in detail. */
public final class TapePage {
  private static final Set<String> CLASSIC = Set.of(
      "unordered-list",
      "sorted-list",
      "binary-heap",
      "go-heap",
      "simple-wheel",
      "hashed-wheel",
      "hierarchical-wheel",
      "linux-wheel",
      "red-black-tree");

  private TapePage() {}

  public static Page of(Analysis analysis) {
    Plan plan = analysis.run().plan();
    TapeCharts charts = new TapeCharts(
        analysis, new Palette(plan.entrants().stream().map(Entrant::label).toList()));
    Optional<OverviewSweeps> overview = OverviewSweeps.in(analysis);
    Optional<Block> leads = overview.map(found -> new OverviewText(found).sentences());
    Optional<Block> best = BestOverall.of(analysis);
    WorkloadSection section = new WorkloadSection(analysis, charts);
    Optional<Analysis> classic = Optional.of(
            analysis.only(entrant -> CLASSIC.contains(entrant.typeName())))
        .filter(view -> view.entrants().size() > 1
            && view.entrants().size() < analysis.entrants().size());
    List<Block> body = new ArrayList<>();
    leads.ifPresent(body::add);
    overview.ifPresent(found -> body.add(OverviewChart.of(found, charts)));
    best.ifPresent(body::add);
    body.add(introduction(analysis));
    body.addAll(BuildComparison.of(analysis));
    if (plan.loads().size() > 1) {
      body.add(Block.subheading("Pick the workload that is most like yours"));
      body.add(new Block.Contents(plan.loads().stream().map(section::entry).toList()));
    }
    body.add(WinnerMaps.of(analysis, charts, ""));
    classic
        .map(view -> WinnerMaps.of(view, charts, " among the classic structures"))
        .filter(maps -> !maps.charts().isEmpty())
        .ifPresent(
            maps -> body.add(new Block.Fold("Among the classic structures alone", List.of(maps))));
    plan.loads().forEach(load -> body.addAll(section.of(load, classic)));
    body.add(Block.heading("The structures"));
    body.add(new Block.Bullets(analysis.entrants().stream()
        .map(entrant ->
            entrant.label() + (entrant.peer() ? " (peer)" : "") + ": " + entrant.summary())
        .toList()));
    return Page.report(
        "Which timer structure is fastest?",
        body,
        Stream.of(leads.stream(), best.stream(), TapeSummary.of(analysis).stream())
            .flatMap(part -> part)
            .toList(),
        method(analysis.run()),
        TapeTables.of(analysis));
  }

  private static Block introduction(Analysis analysis) {
    List<RunOrigin> origins = analysis.run().origins();
    return Block.note("Profile " + analysis.run().plan().profile() + ", on "
        + origins.getFirst().machine()
        + (origins.size() > 1 ? " (the first of " + origins.size() + " shards)" : "")
        + ". Times are means per event, with the clock's ticks included, and ± gives a 95% interval. "
        + TapeSummary.precision(analysis).orElse(""));
  }

  private static List<String> method(Run run) {
    return List.of(
        run.lastRace() == Replicate.NO_RACE
            ? "Each cell ran alone, so the machine's drift is in every ratio."
            : "The rivals at a point took turns in one JVM, unless they could not share it.",
        "The budget was " + Numbers.nanos(run.plan().timing().budgetNs())
            + " per event while a structure was checked, after a grace in which a short lap can end. A list that was slower is left out of larger sizes.",
        "Every structure plays the same tape of operations, and is checked against a reference model before it is timed.",
        "A generated load is steady: the clock runs, starts are staggered, ids are scattered, and each timer that ends is replaced.",
        "Two structures are equal if their ratio's interval lies within 5% of 1. Otherwise one is faster if it excludes 1, and if not they are undecided. Only points that every structure reached are ranked.",
        "The floor is the harness's own time with an empty structure. It is included in every time.");
  }
}
