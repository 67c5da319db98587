package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ServiceSummaryTest {
  private static final String OURS = "timerbench-netty-timer/adaptive";
  private static final String NETTY = "netty-wheel-timer";

  private final Plan plan = Fixtures.planner("services")
      .workloads(List.of("keep-alive"))
      .plan()
      .with(ExperimentConfig.of(
          "services",
          new ServicesSettings(
              List.of(OwnInterface.EXECUTOR, OwnInterface.NETTY_TIMER),
              List.of(PeerService.NETTY_WHEEL_TIMER),
              false,
              List.of(1_000_000, 2_000_000),
              10,
              0,
              100,
              null,
              null,
              null)));

  @Test
  void aPeerIsComparedWithTheInterfaceThatReplacesItWhereBothKeptUp() {
    List<Table> tables = tables(
        span(OURS, 1, 1, 150),
        span(OURS, 2, 2, 100),
        span(NETTY, 1, 1, 200),
        span(NETTY, 2, 1.5, 250));

    assertThat(tables.get(0).rows())
        .containsExactly(
            List.of("timerbench-executor/adaptive", "not-measured", "not-measured"),
            List.of(OURS, "150 ns; 2 ms", "100 ns; 2 ms"),
            List.of(NETTY, "200 ns; 2 ms", "overloaded; 2 ms"));
    assertThat(tables.get(1).rows()).containsExactly(List.of(NETTY, OURS, "0.750×", "-"));
  }

  @Test
  void theConclusionOwnsUpToALoadThatOverloadedOnlyOurs() {
    ResultsByRate results = new ResultsByRate(Experiments.analyse(Fixtures.run(
        plan,
        List.of(
            span(OURS, 1, 1, 150),
            span(OURS, 2, 1.5, 100),
            span(NETTY, 1, 1, 200),
            span(NETTY, 2, 2, 250)))));

    List<Block> blocks = new ServiceConclusions(results).blocks();

    assertThat(blocks.getFirst())
        .isEqualTo(Block.conclusion(OURS + " is not shown to differ in CPU from " + NETTY
            + ". It falls behind on a load that is within reach of " + NETTY + "."));
    assertThat(((Table) blocks.get(1)).rows())
        .containsExactly(List.of(NETTY, "0.750× (no interval)", "-", "1", "0", "1", "0", OURS));
  }

  private List<Table> tables(Outcome... outcomes) {
    ResultsByRate results =
        new ResultsByRate(Experiments.analyse(Fixtures.run(plan, List.of(outcomes))));
    return new ServiceSummary(results)
        .of(results.loads().getFirst()).stream().map(Table.class::cast).toList();
  }

  private static Outcome span(
      String service, int offeredMillions, double achievedMillions, double cpuNsEach) {
    return Fixtures.outcome(
        ServiceCells.at(service, "keep-alive", offeredMillions * 1_000_000),
        1,
        Map.of(
            ServiceMetric.ACHIEVED_PER_S,
            achievedMillions * 1e6,
            ServiceMetric.LATE_P99_NS,
            2e6,
            ServiceMetric.CPU_NS_PER_TIMER,
            cpuNsEach));
  }
}
