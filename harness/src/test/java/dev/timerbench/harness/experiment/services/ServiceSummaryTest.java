package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.report.page.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ServiceSummaryTest {
  private static final String OURS = "timerbench/lazy-wheel";
  private static final String NETTY = "netty-wheel-timer";

  private final Plan plan = Fixtures.planner("services")
      .workloads(List.of("keep-alive"))
      .plan()
      .with(ExperimentConfig.of(
          "services",
          new ServicesSettings(
              List.of(PeerService.NETTY_WHEEL_TIMER), List.of(1_000_000, 2_000_000), 10, 0, 100)));

  @Test
  void aRateIsTheHighestOnlyIfTheNextWasTooMuch() {
    var results = List.of(
        span(OURS, 1, 2, 150),
        span(OURS, 2, 2, 100),
        span(NETTY, 1, 2, 200),
        span(NETTY, 2, 30, 250));

    assertThat(column(0, results)).containsExactly("at least 2M/s", "1M/s");
    assertThat(column(1, results)).containsExactly("200 ns / 150 ns at 1M/s");
  }

  @Test
  void whatWasNotMeasuredIsNoResult() {
    assertThat(column(0, List.of(span(OURS, 1, 2, 150))))
        .containsExactly("at least 1M/s", "not measured");
    assertThat(column(0, List.of(span(OURS, 1, 30, 150)))).startsWith("under 1M/s");
  }

  @Test
  void aFewStepsOfTheCpuClockAreNoFigure() {
    assertThat(new ProcessUsage(1, 90_000_000, 0, 0).cpuNsIfResolved()).isNaN();
    assertThat(column(1, List.of(span(OURS, 1, 2, Double.NaN), span(NETTY, 1, 2, 200))))
        .containsExactly("200 ns / - at 1M/s");
  }

  private List<String> column(int table, List<Outcome> outcomes) {
    return new ServiceSummary(new ResultsByRate(Experiments.analyse(Fixtures.run(plan, outcomes))))
        .blocks().stream()
            .filter(Table.class::isInstance)
            .map(Table.class::cast)
            .toList()
            .get(table)
            .rows()
            .stream()
            .map(row -> row.get(1))
            .toList();
  }

  /** A span in which a service kept up. */
  private static Outcome span(String service, int millions, int lateMs, double cpuNsEach) {
    return Fixtures.outcome(
        ServiceCells.at(service, "keep-alive", millions * 1_000_000),
        1,
        Map.of(
            ServiceMetric.ACHIEVED_PER_S,
            millions * 1e6,
            ServiceMetric.LATE_P99_NS,
            lateMs * 1e6,
            ServiceMetric.CPU_NS_PER_TIMER,
            cpuNsEach));
  }
}
