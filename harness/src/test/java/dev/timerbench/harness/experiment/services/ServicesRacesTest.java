package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.engine.Measurer;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.Experiment;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Run;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServicesRacesTest {
  @Test
  void oneLateForkInThreeDoesNotEndAServicesRates(@TempDir Path folder) {
    Plan plan = Fixtures.planner("services")
        .workloads(List.of("keep-alive"))
        .plan()
        .with(ExperimentConfig.of(
            "services",
            new ServicesSettings(
                List.of(OwnInterface.SERVICE),
                List.of(),
                false,
                List.of(1000, 2000),
                10,
                0,
                100,
                null,
                null,
                null)));
    Timing timing = new Timing(3, 1, 1, 1, 1, 0, 1, false, List.of(), 0.05, null);
    Run run = Run.begin(
        new Plan(
            "",
            "",
            plan.entrants(),
            plan.loads(),
            Map.of(),
            1,
            timing,
            List.of(),
            List.of(),
            plan.experiment()),
        Shard.WHOLE);
    Measurer lateAtFirst = (replicates, race) -> new Measurer.Measured(
        replicates.keySet().stream()
            .map(cell -> Fixtures.outcome(
                cell,
                race,
                Map.of(
                    ServiceMetric.ACHIEVED_PER_S,
                    2000.0,
                    ServiceMetric.LATE_P99_NS,
                    race == 1 && !cell.measuresFloor() ? 1e9 : 1e6)))
            .toList(),
        Effort.NONE);
    Experiment services = new ServicesExperiment();
    Session session = new Session(
        folder,
        run,
        services,
        services.open(run.plan(), folder),
        lateAtFirst,
        new PrintWriter(Writer.nullWriter()));

    session.complete();

    assertThat(session.analysis().outcomes())
        .extracting(outcome -> outcome.replicates().size())
        .containsExactly(3, 3);
  }
}
