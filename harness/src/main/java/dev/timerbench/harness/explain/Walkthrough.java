package dev.timerbench.harness.explain;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.PageFiles;
import dev.timerbench.structures.Spec;
import dev.timerbench.workloads.trace.ReplayInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page that steps through a trace, and then tells each timer's own story. */
public final class Walkthrough {
  /** A structure with more parts than this has only those drawn that it uses. */
  private static final int MOST_IDLE_PARTS = 4;

  private static final String PAPERS_EXAMPLE =
      "This is Varghese and Lauck's example. Four wheels of 60 seconds, 60 minutes, 24 hours and 100 days span 100 days with 244 slots. On day 11, at 10:24:30, a timer of 50 minutes and 45 seconds starts.";

  private final Spec spec;
  private final Example example;
  private final ReplayInput trace;
  private final TimeStyle style;
  private final List<Narration> steps;

  /**
   * Plays the trace, or refuses it.
   *
   * @param isExample whether the trace is that of the structure's {@link Example}
   */
  public Walkthrough(Spec spec, ReplayInput trace, boolean isExample) {
    this.spec = spec;
    this.trace = trace;
    example = Example.of(spec);
    style = isExample && spec.toString().equals(Example.HIERARCHICAL_WHEEL.spec)
        ? TimeStyle.CALENDAR
        : TimeStyle.TICKS;
    steps = TraceStepper.play(spec, trace).stream()
        .map(step -> new Narration(step, trace.idTexts(), style))
        .toList();
  }

  /** Returns the page's file. */
  public Path write(Path folder) {
    List<Integer> shown = shownParts();
    List<Block> blocks = new ArrayList<>(List.of(Block.text(example.idea)));
    spec.type().options().stream()
        .filter(option -> spec.sets(option.name()))
        .forEach(option -> blocks.add(
            Block.note("The option " + option.name() + " is set: " + option.meaning() + ".")));
    if (style == TimeStyle.CALENDAR) {
      blocks.add(Block.text(PAPERS_EXAMPLE));
    }
    blocks.add(new Block.Steps(
        IntStream.range(0, steps.size()).mapToObj(index -> step(index, shown)).toList()));
    blocks.add(Block.heading("Each timer, from start to end"));
    IntStream.range(0, trace.ids()).forEach(id -> blocks.addAll(story(id)));
    return new PageFiles(folder)
        .html("explain", spec + ", step by step", blocks, Page.Audience.CLASSROOM);
  }

  private List<Integer> shownParts() {
    int parts = steps.getFirst().step().after().size();
    Stream<Integer> used = steps.stream()
        .flatMap(told -> Placed.allIn(told.step().after()).stream())
        .map(Placed::part);
    return Stream.concat(
            IntStream.range(0, parts <= MOST_IDLE_PARTS ? parts : 1).boxed(), used)
        .distinct()
        .sorted()
        .toList();
  }

  private List<Block> step(int index, List<Integer> shown) {
    Narration told = steps.get(index);
    String when = style.moment(told.step().time());
    Caption caption = new Caption(
        spec + " at " + when, "A thick outline marks what this step changed. " + told.work());
    return List.of(
        Block.subheading(
            "Step " + (index + 1) + " of " + steps.size() + ", at " + when + ": " + told.title()),
        Block.text(
            told.remarks().isEmpty()
                ? "The structure asked to be woken now, since it knows only a bound on its next deadline."
                : told.remarks().stream().map(Narration.Remark::text).collect(joining(" "))),
        Block.chart(PageChart.wide(
            "step %02d".formatted(index + 1),
            new StateChart(caption, told.step(), shown, trace.idTexts(), style))));
  }

  private List<Block> story(int id) {
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < steps.size(); index++) {
      String about = steps.get(index).remarks().stream()
          .filter(remark -> remark.timer() == id)
          .map(Narration.Remark::text)
          .collect(joining(" "));
      if (!about.isEmpty()) {
        lines.add("Step " + (index + 1) + ", at "
            + style.moment(steps.get(index).step().time()) + ": " + about);
      }
    }
    return List.of(Block.subheading(trace.idTexts().apply(id)), new Block.Bullets(lines));
  }
}
