package dev.timerbench.harness.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.record.Outcome;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CaveatsTest {
  @Test
  void amongEqualsTheStructureWithFewerCaveatsIsAdvised() {
    assertThat(adviceOn(new double[] {10, 10, 10}, 10.1, 10.2, 10.3))
        .startsWith("Use binary-heap")
        .contains("takes any delay", "Structures.create(\"binary-heap\"");
  }

  @Test
  void aClearWinnerIsAdvisedWithItsCaveats() {
    assertThat(adviceOn(new double[] {10, 10, 10}, 20, 21, 22))
        .startsWith("Use simple-wheel")
        .contains("It refuses delays longer than 16.4 s", "for binary-heap.");
  }

  @Test
  void oneForkGivesNoVerdict() {
    assertThat(adviceOn(new double[] {10}, 11)).startsWith("No verdict");
  }

  private static String adviceOn(double[] wheelNs, double... heapNs) {
    AdviceQuery question = AdviceQuery.of(
        new WorkloadSource.Generated("fixed", Profiles.presets().get("fixed")), 100, 0);
    Advice advice = new StructureAdvice(
        question,
        new Requirements(TickLength.MILLISECOND, 0, 0),
        Fixtures.planner("quick").structures(List.of("simple-wheel", "binary-heap")));
    List<Outcome> outcomes = question.points().stream()
        .flatMap(point -> Stream.of(
            Fixtures.timed(point.cell("simple-wheel"), 1, wheelNs),
            Fixtures.timed(point.cell("binary-heap"), 1, heapNs)))
        .toList();
    var analysis = Experiments.analyse(Fixtures.run(advice.plan(), outcomes));
    StringWriter printed = new StringWriter();
    advice.print(new PrintWriter(printed), analysis);
    return printed + advice.snippet(analysis).orElseThrow();
  }
}
