package dev.timerbench.harness.experiment.services;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.SettingLists;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import java.util.Optional;

/**
 * A profile's {@code [services]} table.
 *
 * @param interfaces those of ours that are measured, on each structure
 * @param secondThread whether the first workload is also measured with a second thread making its
 *     stops
 * @param rates the starts and resets to offer per second
 * @param lateLimitMs a rate is sustained if the 99th percentile of lateness is within this
 * @param idleTimers how many far timers each service holds while it idles; 0 leaves that out
 * @param idleMs how long it is watched idling
 */
public record ServicesSettings(
    List<OwnInterface> interfaces,
    List<PeerService> peers,
    boolean secondThread,
    List<Integer> rates,
    double lateLimitMs,
    int idleTimers,
    int idleMs) {

  /**
   * Lateness of this many times the limit is overload too, since some services queue their work.
   */
  private static final double OVERLOAD_LATENESS = 5;

  public ServicesSettings {
    rates.forEach(rate -> Bounds.check("rates", rate, 1000, 1e8));
    Bounds.check("late-limit-ms", lateLimitMs, 0.1, 60_000);
    Bounds.check("idle-timers", idleTimers, 0, 20_000_000);
    Bounds.check("idle-ms", idleMs, 100, 600_000);
    // A stored run that names no interfaces is from when there was only one.
    interfaces = SettingLists.distinct(
        "interfaces", requireNonNullElse(interfaces, List.of(OwnInterface.SERVICE)).stream());
    peers = peers.stream().distinct().toList();
    rates = SettingLists.distinct("rates", rates.stream().sorted());
  }

  boolean isOverloaded(Optional<Outcome> outcome, int rate) {
    return ServiceMetric.ACHIEVED_PER_S.of(outcome) < ServiceMetric.KEPT_UP * rate
        || ServiceMetric.LATE_P99_NS.of(outcome) > OVERLOAD_LATENESS * lateLimitMs * 1e6;
  }

  static ServicesSettings of(Plan plan) {
    return plan.experiment().settingsAs(ServicesSettings.class);
  }
}
