package dev.timerbench.harness.advice;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.tape.OpenPoints;
import dev.timerbench.harness.experiment.tape.TapeExperiment;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Generator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The points that answer a user's question: the stated load, and a tenth and ten times of it where
 * those exist.
 */
public record AdviceQuery(
    WorkloadPoint stated, Optional<WorkloadPoint> tenth, Optional<WorkloadPoint> tenfold) {
  /** How many of the fastest are tried at a load that is slow to measure. */
  private static final int FINALISTS = 4;

  /** Up to this many timers, every structure is quick to measure. */
  private static final int CHEAP_TIMERS = 300_000;

  /** A connection or a request takes a cache line at the least. */
  public static final int USUAL_OWNER_BYTES = 64;

  public static AdviceQuery of(WorkloadSource.Generated workload, int timers, int ownerBytes) {
    IntFunction<Optional<WorkloadPoint>> at = count -> count < 1 || count > Generator.MAX_TIMERS
        ? Optional.empty()
        : Optional.of(pointOf(workload, count, ownerBytes));
    return new AdviceQuery(
        pointOf(workload, timers, ownerBytes), at.apply(timers / 10), at.apply(10 * timers));
  }

  public static AdviceQuery of(WorkloadSource.Recorded trace, int ownerBytes) {
    return new AdviceQuery(
        pointOf(trace, trace.timers(), ownerBytes),
        scaled(trace, 1, 10, ownerBytes),
        scaled(trace, 10, 1, ownerBytes));
  }

  private static Optional<WorkloadPoint> scaled(
      WorkloadSource.Recorded trace, int copies, int thinning, int ownerBytes) {
    try {
      WorkloadSource.Recorded scaled = trace.scaled(copies, thinning);
      return Optional.of(pointOf(scaled, scaled.timers(), ownerBytes));
    } catch (InputException tooLargeOrEmpty) {
      return Optional.empty();
    }
  }

  private static WorkloadPoint pointOf(WorkloadSource load, int timers, int ownerBytes) {
    return new WorkloadPoint(
        load,
        Point.ORIGIN.with(WorkloadAxis.TIMERS, timers).with(WorkloadAxis.OWNER_BYTES, ownerBytes));
  }

  public List<WorkloadPoint> points() {
    return Stream.of(Optional.of(stated), tenth, tenfold)
        .flatMap(Optional::stream)
        .toList();
  }

  /** Measures the stated load with care, and then the others. */
  public void measure(Session session) {
    Plan plan = session.analysis().run().plan();
    session.measure(List.of(TapeExperiment.race(plan, stated)));
    List<String> finalists = session.analysis().ranking(stated).rows().stream()
        .map(CellTime::structure)
        .limit(FINALISTS)
        .toList();
    List<WorkloadPoint> others = points().subList(1, points().size());
    for (WorkloadPoint other : others) {
      for (Entrant entrant : plan.entrants()) {
        if (other.point().timers() > CHEAP_TIMERS && !finalists.contains(entrant.label())) {
          session.leaveOut(Outcome.without(
              other.cell(entrant.label()),
              Status.OVER_BUDGET,
              "only the " + FINALISTS + " fastest at the stated load are tried at this one"));
        }
      }
    }
    session.measure(
        others.stream().map(other -> TapeExperiment.race(plan, other)).toList());
    session.refine(OpenPoints::leaders);
  }
}
