package dev.timerbench.harness.advice;

import dev.timerbench.harness.experiment.services.ServiceCost;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.harness.stats.Ratio;

/**
 * Whether a change of service is worth the trouble.
 *
 * @param lateLimitNs how late the user allows a timer to be; infinite if they did not say
 */
record SwitchDecision(ServiceCost now, ServiceCost after, double lateLimitNs) {
  /** A saving of less than this share of a core, and less than these bytes, is not worth it. */
  private static final double WORTHWHILE_SHARE = 0.03;

  private static final double WORTHWHILE_BYTES = 100e6;

  private static final double NOTABLE_LATENESS_NS = 10e6;

  enum Choice {
    SWITCH,
    KEEP,
    UNDECIDED
  }

  /** Returns the share of a core that is saved. */
  Estimate saving() {
    Estimate ratio = Ratio.of(after.time(), now.time()).estimate();
    double share = now.processShare();
    return new Estimate(
        share * (1 - ratio.mean()), share * (1 - ratio.high()), share * (1 - ratio.low()));
  }

  /** Returns a service's own share of a core. By chance, the caller alone may seem to take more. */
  double shareOf(ServiceCost service) {
    return service.processShare()
        - Math.min(service.callerShare(), Math.min(now.processShare(), after.processShare()));
  }

  Choice choice() {
    if (!isAboutCost()) {
      return after.keepsUp() && (!now.keepsUp() || isOnTime(after)) ? Choice.SWITCH : Choice.KEEP;
    }
    Estimate saving = saving();
    if ((saving.mean() >= WORTHWHILE_SHARE && saving.low() > 0)
        || (savesMemory() && saving.mean() > -WORTHWHILE_SHARE)) {
      return Choice.SWITCH;
    }
    // No switch can save more than the service takes.
    return shareOf(now) < WORTHWHILE_SHARE
            || (saving.mean() < WORTHWHILE_SHARE && saving.high() < 2 * WORTHWHILE_SHARE)
        ? Choice.KEEP
        : Choice.UNDECIDED;
  }

  /** Returns the choice and its reason, in a sentence or two. */
  String headline() {
    String reason = isAboutCost() ? gain() : shortfall();
    return switch (choice()) {
      case SWITCH -> "Worth changing: " + reason;
      case KEEP ->
        "Not worth changing: " + reason
            + (Double.isInfinite(lateLimitNs)
                    && now.lateP99Ns() - after.lateP99Ns() > NOTABLE_LATENESS_NS
                ? " Ours is less late; if that matters, give --max-lateness."
                : "");
      case UNDECIDED -> "Undecided: " + reason + " Measure for longer, as with --time 5m.";
    };
  }

  private String gain() {
    Estimate saving = saving();
    if (choice() == Choice.KEEP && shareOf(now) < WORTHWHILE_SHARE) {
      return "on this load your timers take " + share(shareOf(now)) + " of a core and "
          + bytes(now.heldBytes()) + ".";
    }
    boolean saves = saving.mean() >= 0;
    Estimate size = saves ? saving : new Estimate(-saving.mean(), -saving.high(), -saving.low());
    return "on this load ours would " + (saves ? "save " : "take a further ") + share(size.mean())
        + " of a core"
        + (size.hasInterval()
            ? " (95% interval " + percent(size.low()) + " to " + percent(size.high()) + ")"
            : "")
        + (savesMemory()
            ? ", and hold " + bytes(now.heldBytes() - after.heldBytes()) + " less."
            : ".");
  }

  private String shortfall() {
    return "on this load yours " + standing(now) + ", and ours " + standing(after) + ".";
  }

  private String standing(ServiceCost service) {
    if (!service.keepsUp()) {
      return "falls behind";
    }
    return Double.isInfinite(lateLimitNs)
        ? "keeps up"
        : "is " + (isOnTime(service) ? "within" : "past") + " --max-lateness";
  }

  /** Cost decides only between two that keep up, and that are both on time or both not. */
  private boolean isAboutCost() {
    return now.keepsUp() && after.keepsUp() && isOnTime(now) == isOnTime(after);
  }

  private boolean isOnTime(ServiceCost service) {
    return !(service.lateP99Ns() > lateLimitNs);
  }

  private boolean savesMemory() {
    return now.heldBytes() - after.heldBytes() >= WORTHWHILE_BYTES;
  }

  /** The JVM's own work varies by about half a percent of a core. */
  static String share(double share) {
    return share < 0.005 ? "under 0.5%" : percent(share);
  }

  private static String percent(double share) {
    return String.format(Math.abs(share) < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * share);
  }

  static String bytes(double bytes) {
    return bytes < 1e6 ? "under 1 MB" : Numbers.bytes(bytes);
  }
}
