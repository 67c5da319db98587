package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.stats.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The maps of who is fastest at each point, among some entrants. */
final class WinnerMaps {
  private WinnerMaps() {}

  /** The last argument ends each map's title. */
  static Block.Charts of(Analysis analysis, TapeCharts charts, String among) {
    Plan plan = analysis.run().plan();
    List<PageChart> maps = new ArrayList<>();
    List<GridSlice> lines = new ArrayList<>();
    for (WorkloadSource load : plan.loads()) {
      List<GridSlice> slices = GridSlice.main(analysis, load);
      if (slices.isEmpty()) {
        continue;
      }
      GridSlice first = slices.getFirst();
      Optional<Axis> second = plan.sweptAxes(load).stream()
          .filter(axis -> !axis.equals(first.axis()))
          .findFirst();
      if (second.isPresent()) {
        Axis down = second.get();
        maps.add(PageChart.wide(
            "winners " + load.name() + among,
            charts.map(
                Phrases.at(load.name(), first.held().without(down)) + ": the fastest" + among,
                WorkloadText.settings(slices, analysis) + ". ",
                down.title(),
                slices,
                slice -> Numbers.on(down, slice.held().get(down)))));
      } else if (first.sweep().isPresent()) {
        lines.add(first);
      }
    }
    if (lines.size() > 1 && lines.stream().map(GridSlice::axis).distinct().count() == 1) {
      maps.add(PageChart.wide(
          "winners" + among,
          charts.map(
              "The fastest on each workload" + among, "", "Workload", lines, GridSlice::name)));
    }
    return new Block.Charts(maps);
  }
}
