package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.report.Pages;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Verdict;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * A run's page, and the writer of everything in its folder but run.json.
 *
 * @param classic the answers among the classic structures alone, if others ran beside them
 */
public record Report(
    Analysis analysis,
    Palette palette,
    Winners answers,
    Optional<Winners> classic,
    List<WorkloadSection> sections) {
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

  /** Replaces any earlier drawing, and returns the page. Tables come first: they need no fonts. */
  public static Path write(Path folder, Analysis analysis) {
    CsvFiles.write(folder, analysis);
    ChartFolder gallery = new ChartFolder(folder);
    Plan plan = analysis.run().plan();
    TapeCharts charts = new TapeCharts(
        plan, new Palette(plan.entrants().stream().map(Entrant::label).toList()));
    Report report = new Report(
        analysis,
        charts.palette(),
        Winners.of(analysis, charts, gallery, ""),
        Optional.of(analysis.only(entrant -> CLASSIC.contains(entrant.typeName())))
            .filter(some -> some.entrants().size() > 1
                && some.entrants().size() < analysis.entrants().size())
            .map(some -> Winners.of(some, charts, gallery, " among the classic structures")),
        plan.loads().stream()
            .map(load -> WorkloadSection.of(analysis, load, charts, gallery))
            .toList());
    return Pages.write(folder.resolve("report.html"), "report.jte", report);
  }

  /** Returns what a reader must know before trusting the answer. */
  public List<String> warnings() {
    int failed = failed(analysis).size();
    int missing = analysis.missing().size();
    return Stream.of(
            failed == 0
                ? ""
                : Phrases.plural(failed, "cell") + " failed; the reasons are under Cells left out.",
            missing == 0
                ? ""
                : "This run is partial: " + Phrases.plural(missing, "cell")
                    + " not measured. Only points that every structure reached are ranked.",
            disturbance(analysis).orElse(""))
        .filter(warning -> !warning.isEmpty())
        .toList();
  }

  /** Returns a sentence on how much the run has settled, if any point had two rivals. */
  public static Optional<String> precision(Analysis analysis) {
    List<Ranking> points = analysis.rankings().stream()
        .filter(ranking -> ranking.rows().size() > 1)
        .toList();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    List<Verdict> verdicts = points.stream().map(Ranking::verdict).toList();
    double median = new Median()
        .evaluate(points.stream()
            .map(ranking -> ranking.ratio(ranking.rows().get(1)))
            .mapToDouble(ratio -> ratio.hasInterval() ? ratio.margin() : Double.POSITIVE_INFINITY)
            .toArray());
    int undecided = Collections.frequency(verdicts, Verdict.UNDECIDED);
    return Optional.of("Of %s: one fastest at %d, equal leaders at %d, undecided at %d. %s%s"
        .formatted(
            Phrases.plural(points.size(), "point"),
            Collections.frequency(verdicts, Verdict.FASTER),
            Collections.frequency(verdicts, Verdict.EQUAL),
            undecided,
            Double.isFinite(median)
                ? "The ratio of the two fastest is known to ±" + Phrases.margin(median)
                    + " at the median."
                : "Most have too few replicates for an interval.",
            undecided == 0 ? "" : " A new run with a longer --time would settle more."));
  }

  /** Returns a warning if turns that were disturbed had to be kept. */
  public static Optional<String> disturbance(Analysis analysis) {
    int forks = analysis.run().effort().disturbedForks();
    return Optional.of("In " + Phrases.plural(forks, "fork")
            + " a structure kept losing the processor, even when measured again, so its time is too"
            + " long. Either the machine was busy, or the structure waits.")
        .filter(sentence -> forks > 0);
  }

  static List<Outcome> failed(Analysis analysis) {
    return analysis.outcomes().stream()
        .filter(outcome -> outcome.status() == Status.FAILED)
        .toList();
  }

  public Table leftOut() {
    return new Table(
        List.of("Structure", "Workload", "Point", "Status", "Reason"),
        analysis.outcomes().stream()
            .filter(outcome -> !outcome.succeeded())
            .map(outcome -> List.of(
                outcome.cell().structure(),
                outcome.cell().workload(),
                Phrases.at(outcome.cell().point()),
                outcome.status().toString(),
                outcome.reason()))
            .toList());
  }
}
