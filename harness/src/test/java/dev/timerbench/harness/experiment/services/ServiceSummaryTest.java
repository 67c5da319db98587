package dev.timerbench.harness.experiment.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.config.PeerService;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.threads.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServiceSummaryTest {
  private static final String OURS = "timerbench/lazy-wheel";
  private static final String NETTY = "netty-wheel-timer";

  private final Plan plan = new Planner(Profiles.load("services"), List.of())
      .workloads(List.of("keep-alive"))
      .plan();
  private final ServicesSettings sweeps = new ServicesSettings(
      List.of(PeerService.NETTY_WHEEL_TIMER), List.of(1_000_000, 2_000_000), 10, 0, 100);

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
    assertThat(column(1, List.of(span(OURS, 1, 2, 30), span(NETTY, 1, 2, 200))))
        .containsExactly("200 ns / - at 1M/s");
  }

  private List<String> column(int section, List<Result<ServiceCell, Reading>> results) {
    ServicesStudy study = new ServicesStudy(sweeps, results);
    return new ServiceSummary(plan, sweeps, study.services(plan), new ResultsByRate(plan, study))
        .sections().get(section).table().rows().stream().map(row -> row.get(1)).toList();
  }

  /** One second in which a service kept up. */
  private static Result<ServiceCell, Reading> span(
      String service, int millions, int lateMs, long cpuNsEach) {
    int timers = millions * 1_000_000;
    ProcessUsage used = new ProcessUsage(1_000_000_000, cpuNsEach * timers, 0, 0);
    return new Result<>(
        new ServiceCell(service, "keep-alive", timers),
        Status.OK,
        "",
        new Reading(timers, used, 0, lateMs * 1e6, 0, 0));
  }
}
