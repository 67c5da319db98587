package dev.timerbench.harness.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.Outcome;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenQuestionTest {
  @Test
  void onlyARaceWithAnImpreciseTimeIsRunAgain() {
    Plan plan = Fixtures.planner("contention").structures(List.of("go-heap")).plan();
    List<List<Cell>> races = Experiments.of(plan).races(plan);
    List<Outcome> outcomes = races.stream()
        .flatMap(List::stream)
        .map(cell -> Stream.of(10, 10.1, cell.equals(races.get(1).get(0)) ? 12 : 10)
            .map(ns -> Fixtures.outcome(
                cell, 1, Map.of(Experiments.of(plan).times().get(0), ns.doubleValue())))
            .reduce(Outcome::and)
            .orElseThrow())
        .toList();

    assertThat(OpenQuestion.impreciseTimes(Experiments.analyse(Fixtures.run(plan, outcomes))))
        .map(OpenQuestion::rivals)
        .containsExactly(races.get(1));
  }
}
