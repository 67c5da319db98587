package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** Each workload's answer, for the terminal. */
final class TapeSummary {
  private TapeSummary() {}

  static List<Block> of(Analysis analysis) {
    List<Block> blocks = new ArrayList<>();
    Plan plan = analysis.run().plan();
    for (WorkloadSource load : plan.loads()) {
      List<GridSlice> slices = GridSlice.main(analysis, load);
      if (slices.isEmpty() && analysis.run().origins().getFirst().shard().count() == 1) {
        blocks.add(Block.text(load.name() + ": " + WorkloadSection.UNRANKED));
      }
      for (GridSlice slice : slices) {
        blocks.add(Block.heading(slice.name() + ": " + WorkloadText.description(load, plan)));
        if (slice.hasTimes()) {
          blocks.addAll(new WinnerTable(analysis, slice).brief());
        }
        blocks.add(
            Block.heading(slice.name() + ": ns per event (* fastest, = equal to it, ? undecided)"));
        blocks.add(slice.table(
            analysis.entrants(),
            (ranking, row) -> Numbers.measured(row.time().mean()) + mark(ranking, row)));
      }
    }
    blocks.add(Block.note(WinnerTable.KEY));
    precision(analysis).map(Block::text).ifPresent(blocks::add);
    blocks.addAll(BuildComparison.of(analysis));
    return blocks;
  }

  /** Returns a sentence on how much the run has settled, if any point had two rivals. */
  static Optional<String> precision(Analysis analysis) {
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

  private static String mark(Ranking ranking, CellTime row) {
    if (ranking.isFastest(row)) {
      return "*";
    }
    if (ranking.undecided().contains(row)) {
      return "?";
    }
    return ranking.leaders().contains(row) ? "=" : " ";
  }
}
