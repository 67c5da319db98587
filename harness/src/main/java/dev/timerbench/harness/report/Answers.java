package dev.timerbench.harness.report;

import dev.timerbench.harness.analysis.Analysis;
import dev.timerbench.harness.chart.Figure;
import dev.timerbench.harness.chart.Gallery;
import dev.timerbench.harness.plan.Axis;
import dev.timerbench.harness.plan.Load;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Who wins on each workload among some entrants, with the winner maps that show it. */
public record Answers(List<Answer> answers, List<Figure> maps) {
  /** The standings along one sweep, on the workload of this index in the plan. */
  public record Answer(int workload, String name, List<Standing> standings) {}

  /** The last argument ends each map's title. */
  static Answers of(Analysis analysis, Charts charts, Gallery gallery, String among) {
    List<Load> loads = analysis.run().plan().loads();
    List<Answer> answers = new ArrayList<>();
    List<Figure> maps = new ArrayList<>();
    List<Slice> lines = new ArrayList<>();
    for (int index = 0; index < loads.size(); index++) {
      Load load = loads.get(index);
      List<Slice> slices = Slice.main(analysis, load);
      if (slices.isEmpty()) {
        answers.add(new Answer(index, load.name(), List.of(Standing.UNRANKED)));
        continue;
      }
      for (Slice slice : slices) {
        answers.add(new Answer(index, slice.name(), Standing.of(slice)));
      }
      Slice first = slices.get(0);
      Optional<Axis> second = analysis.run().plan().sweptAxes(load).stream()
          .filter(axis -> !axis.equals(first.axis()))
          .findFirst();
      if (second.isPresent()) {
        Axis down = second.get();
        maps.add(gallery.save(
            "winners " + load.name() + among,
            charts.map(
                Words.at(load, first.held().without(down)) + ": the fastest" + among,
                Method.settings(slices, charts.plan()) + ". ",
                down.title(),
                slices,
                slice -> Numbers.on(down, slice.held().get(down)))));
      } else if (first.sweep().isPresent()) {
        lines.add(first);
      }
    }
    if (lines.size() > 1 && lines.stream().map(Slice::axis).distinct().count() == 1) {
      maps.add(gallery.save(
          "winners" + among,
          charts.map("The fastest on each workload" + among, "", "Workload", lines, Slice::name)));
    }
    return new Answers(answers, maps);
  }
}
