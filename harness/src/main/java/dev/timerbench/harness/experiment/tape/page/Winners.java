package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.chart.ChartFolder;
import dev.timerbench.harness.report.chart.Figure;
import dev.timerbench.harness.stats.Analysis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Who wins on each workload among some entrants, with the winner maps that show it. */
public record Winners(List<Answer> answers, List<Figure> maps) {
  /** The standings along one sweep, on the workload of this index in the plan. */
  public record Answer(int workload, String name, List<WinnerSummary> standings) {}

  /** The last argument ends each map's title. */
  static Winners of(Analysis analysis, TapeCharts charts, ChartFolder gallery, String among) {
    List<WorkloadSource> loads = analysis.run().plan().loads();
    List<Answer> answers = new ArrayList<>();
    List<Figure> maps = new ArrayList<>();
    List<RankingSeries> lines = new ArrayList<>();
    for (int index = 0; index < loads.size(); index++) {
      WorkloadSource load = loads.get(index);
      List<RankingSeries> slices = RankingSeries.main(analysis, load);
      if (slices.isEmpty()) {
        answers.add(new Answer(index, load.name(), List.of(WinnerSummary.UNRANKED)));
        continue;
      }
      for (RankingSeries slice : slices) {
        answers.add(new Answer(index, slice.name(), WinnerSummary.of(slice)));
      }
      RankingSeries first = slices.get(0);
      Optional<Axis> second = analysis.run().plan().sweptAxes(load).stream()
          .filter(axis -> !axis.equals(first.axis()))
          .findFirst();
      if (second.isPresent()) {
        Axis down = second.get();
        maps.add(gallery.save(
            "winners " + load.name() + among,
            charts.map(
                Phrases.at(load, first.held().without(down)) + ": the fastest" + among,
                MethodText.settings(slices, charts.plan()) + ". ",
                down.title(),
                slices,
                slice -> Numbers.on(down, slice.held().get(down)))));
      } else if (first.sweep().isPresent()) {
        lines.add(first);
      }
    }
    if (lines.size() > 1 && lines.stream().map(RankingSeries::axis).distinct().count() == 1) {
      maps.add(gallery.save(
          "winners" + among,
          charts.map(
              "The fastest on each workload" + among, "", "Workload", lines, RankingSeries::name)));
    }
    return new Winners(answers, maps);
  }
}
