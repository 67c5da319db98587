package dev.timerbench.harness.experiment.services;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.SettingLists;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.workloads.generated.Bounds;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
 * @param wheel the size of Netty's wheel; by default it has 1 ms ticks, and spans the longest delay
 * @param napUs the least that the caller naps between batches; by default 500
 * @param cancelOnReset whether a reset is a stop and a start; by default not
 */
public record ServicesSettings(
    List<OwnInterface> interfaces,
    List<PeerService> peers,
    boolean secondThread,
    List<Integer> rates,
    double lateLimitMs,
    int idleTimers,
    int idleMs,
    @Nullable WheelSize wheel,
    @Nullable Integer napUs,
    @Nullable Boolean cancelOnReset) {
  /**
   * Lateness of this many times the limit is overload too, since some services queue their work.
   */
  private static final double OVERLOAD_LATENESS = 5;

  public ServicesSettings {
    rates.forEach(rate -> Bounds.check("rates", rate, 1, 1e8));
    Bounds.check("late-limit-ms", lateLimitMs, 0.1, 60_000);
    Bounds.check("idle-timers", idleTimers, 0, 20_000_000);
    if (napUs != null) {
      Bounds.check("nap-us", napUs, 10, 1000);
    }
    Bounds.check("idle-ms", idleMs, 100, 600_000);
    // A stored run that names no interfaces is from when there was only one.
    interfaces = SettingLists.distinct(
        "interfaces", requireNonNullElse(interfaces, List.of(OwnInterface.SERVICE)).stream());
    peers = peers.stream().distinct().toList();
    rates = SettingLists.distinct("rates", rates.stream().sorted());
  }

  /**
   * Returns a plan for only a peer and the interface of ours that would replace it, at one rate.
   */
  public static Plan forOnePeer(Plan plan, PeerService peer, @Nullable WheelSize wheel, int rate) {
    ServicesSettings usual = of(plan);
    // An event loop cannot nap for less than a millisecond, and its rivals must not pay for more
    // naps.
    Integer napUs = peer == PeerService.NETTY_EVENT_LOOP ? Integer.valueOf(1000) : usual.napUs;
    double lateLimitMs = usual.lateLimitMs + (wheel == null ? 0 : wheel.tickMs());
    return plan.with(ExperimentConfig.of(
        plan.experiment().name(),
        new ServicesSettings(
            List.of(peer.replacement()),
            List.of(peer),
            false,
            List.of(rate),
            lateLimitMs,
            0,
            usual.idleMs,
            wheel,
            napUs,
            usual.cancelOnReset)));
  }

  /** At a low rate, the schedule itself may be 1 a second short. */
  boolean isOverloaded(Optional<Outcome> outcome, int rate) {
    return ServiceMetric.ACHIEVED_PER_S.of(outcome) < ServiceMetric.KEPT_UP * rate - 1
        || ServiceMetric.LATE_P99_NS.of(outcome) > OVERLOAD_LATENESS * lateLimitMs * 1e6;
  }

  Caller.Habits habits(ServiceLoad load) {
    return new Caller.Habits(
        load.secondThread(),
        napUs == null ? Caller.NAP_NS : 1000L * napUs,
        Boolean.TRUE.equals(cancelOnReset));
  }

  static ServicesSettings of(Plan plan) {
    return plan.experiment().settingsAs(ServicesSettings.class);
  }
}
