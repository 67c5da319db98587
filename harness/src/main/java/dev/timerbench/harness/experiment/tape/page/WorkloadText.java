package dev.timerbench.harness.experiment.tape.page;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.experiment.tape.measure.TapeMetric;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A workload's settings, in words. */
final class WorkloadText {
  private WorkloadText() {}

  /** Returns a load's description, which may state a setting that the run has changed. */
  static String description(WorkloadSource load, Plan plan) {
    List<String> changed = plan.axes().keySet().stream()
        .filter(axis -> axis instanceof WorkloadAxis workloadAxis && workloadAxis.changesTimers())
        .map(axis -> axis.title().toLowerCase(Locale.ROOT))
        .toList();
    return load.description()
        + (load instanceof WorkloadSource.Generated generated
                && hasOwnOwners(generated.workload(), plan)
            ? " (owners of " + generated.workload().ownerBytes() + " bytes)"
            : "")
        + (changed.isEmpty() ? "" : " (but this run sets the " + Phrases.list(changed) + ")");
  }

  /**
   * Returns the settings of some slices of one load. One that an axis sets is not given, since the
   * axis overrides it.
   */
  static String settings(List<GridSlice> slices, Analysis analysis) {
    Plan plan = analysis.run().plan();
    WorkloadSource load = slices.getFirst().load();
    if (!(load instanceof WorkloadSource.Generated generated)) {
      return load.description();
    }
    Set<Axis> axes = plan.axes().keySet();
    List<Point> points = slices.stream()
        .flatMap(slice -> slice.grid().stream())
        .map(Ranking::point)
        .toList();
    Workload workload = generated.at(points.getFirst());
    boolean stretched = workload.eventsPerTick() != 0;
    double total = workload.kinds().stream().mapToDouble(TimerKind::share).sum();
    List<String> parts = new ArrayList<>();
    for (TimerKind kind : workload.kinds()) {
      // Stretched times are not the stated ones; with one kind, only their shape says anything.
      parts.add((workload.kinds().size() > 1
              ? Numbers.percent(kind.share() / total) + " with delays "
              : "Delays ")
          + kind(kind, axes, stretched && workload.kinds().size() == 1));
    }
    if (stretched) {
      parts.add("scaled" + meanDelays(load, points, analysis) + " for up to "
          + (axes.contains(WorkloadAxis.EVENTS_PER_TICK)
              ? "the stated"
              : Numbers.count(workload.eventsPerTick()))
          + " events per tick");
    }
    if (workload.burst() != 0) {
      parts.add("deadlines rounded up to multiples of " + Numbers.count(workload.burst()));
    }
    if (hasOwnOwners(workload, plan)) {
      parts.add("owners of " + workload.ownerBytes() + " bytes");
    }
    parts.add(
        workload.clock() == Clock.EVERY_TICK
            ? "clock driven every tick"
            : "clock driven at wake-ups");
    return String.join("; ", parts);
  }

  private static boolean hasOwnOwners(Workload workload, Plan plan) {
    return workload.ownerBytesOr(0) > 0 && !plan.axes().containsKey(WorkloadAxis.OWNER_BYTES);
  }

  /** Runs saved before format 4 did not record these. */
  private static String meanDelays(WorkloadSource load, List<Point> points, Analysis analysis) {
    DoubleSummaryStatistics means = points.stream()
        .flatMap(point -> analysis.outcome(new Cell(Cell.FLOOR, load.name(), point)).stream())
        .flatMapToDouble(floor -> floor.samplesOf(TapeMetric.MEAN_DELAY_TICKS))
        .summaryStatistics();
    return means.getCount() == 0
        ? ""
        : Stream.of(means.getMin(), means.getMax())
            .map(Numbers::count)
            .distinct()
            .collect(joining(" to ", " to a mean delay of ", " ticks,"));
  }

  private static String kind(TimerKind kind, Set<Axis> axes, boolean shapeOnly) {
    String delays = shapeOnly ? shape(kind.delay()) : ticks(kind.delay());
    return Stream.of(
            axes.contains(WorkloadAxis.SPAN) ? "log-uniform from 1 tick" : delays,
            axes.contains(WorkloadAxis.RESETS) || kind.resets() == 0
                ? ""
                : Phrases.at(WorkloadAxis.RESETS, kind.resets()) + after(kind.resetAfter()),
            axes.contains(WorkloadAxis.STOPPED)
                ? ""
                : Phrases.at(WorkloadAxis.STOPPED, kind.stopped()) + after(kind.stopAfter()),
            kind.periods() > 1 ? "repeated for " + kind.periods() + " periods" : "")
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  private static String after(@Nullable Delays wait) {
    return wait == null ? "" : " after a wait " + ticks(wait) + " unless due first";
  }

  private static String shape(Delays delays) {
    if (delays instanceof Delays.Uniform uniform) {
      double ratio = (double) uniform.max() / (double) uniform.min();
      return ratio > 100
          ? "uniform from 1 tick"
          : "uniform over a " + Numbers.count(ratio) + "-fold range";
    }
    return delays instanceof Delays.Fixed ? "all equal" : ticks(delays);
  }

  private static String ticks(Delays delays) {
    return switch (delays) {
      case Delays.Fixed fixed -> "of " + Numbers.count((double) fixed.ticks()) + " ticks";
      case Delays.Uniform uniform ->
        "uniform " + between((double) uniform.min(), (double) uniform.max());
      case Delays.LogUniform wide ->
        "log-uniform " + between((double) wide.min(), (double) wide.max());
      case Delays.Exponential exponential ->
        "exponential with mean " + Numbers.count(exponential.mean()) + " ticks";
      case Delays.LogNormal logNormal ->
        "log-normal with median " + Numbers.count(logNormal.median()) + " ticks";
    };
  }

  private static String between(double min, double max) {
    return "from " + Numbers.count(min) + " to " + Numbers.count(max) + " ticks";
  }
}
