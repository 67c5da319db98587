package dev.timerbench.harness.advice;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.experiment.tape.TapeStore;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Structures;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.TapeMismatchException;
import dev.timerbench.workloads.generated.TapeTooLargeException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The structures that meet a user's needs, each sized for the load that they stated. */
final class Candidates {
  private final Planner planner;
  private final TickLength tick;
  private final int ids;
  private final long longestDelay;
  private final double eventsPerNs;
  private final Map<String, String> ruledOut = new LinkedHashMap<>();
  private final Plan plan;

  /** {@code stated} has a longest delay of 0 unless the user gave one. */
  Candidates(AdviceQuery question, Requirements stated, Planner planner) {
    this.planner = planner;
    tick = stated.tick();
    Plan all = planner
        .loads(question.points().stream().map(WorkloadPoint::load).distinct().toList())
        .axis(
            WorkloadAxis.TIMERS,
            question.points().stream().map(place -> place.point().timers()).toList())
        .axis(
            WorkloadAxis.OWNER_BYTES,
            List.of(question.stated().point().get(WorkloadAxis.OWNER_BYTES)))
        .plan();
    Tape tape = tape(question.stated(), all.seed());
    ids = tape.ids();
    longestDelay = tape.longestDelay();
    eventsPerNs = (double) tape.lap().events() / ((double) tape.lap().ticks() * tick.nanos());

    Requirements needs = new Requirements(
        tick, stated.maxLateness(), longestNeeded(question.stated().load(), stated.longestDelay()));
    for (Entrant entrant : all.entrants()) {
      needs
          .objection(guarantees(entrant))
          .ifPresent(reason -> ruledOut.put(entrant.spec(), reason));
    }
    List<String> left = all.entrants().stream()
        .map(Entrant::spec)
        .filter(spec -> !ruledOut.containsKey(spec))
        .toList();
    if (left.isEmpty()) {
      throw new InputException("every candidate is ruled out: " + ruledOut);
    }
    plan = planner.structures(left).plan();
  }

  Plan plan() {
    return plan;
  }

  /** Returns the others, with the reasons. */
  Map<String, String> ruledOut() {
    return ruledOut;
  }

  List<String> caveats(String label) {
    Entrant entrant = plan.entrant(label);
    return Caveats.of(entrant.family(), guarantees(entrant), tick);
  }

  String shareOfACore(CellTime row) {
    return Numbers.percent(row.time().mean() * eventsPerNs);
  }

  /** Returns nothing for a peer or a plug-in, which the library lacks. */
  Optional<String> snippet(String label) {
    Entrant entrant = plan.entrant(label);
    return Structures.catalog().types().stream()
            .anyMatch(type -> type.name().equals(entrant.typeName()))
        ? Optional.of(Snippets.structure(entrant.spec(), ids, longestDelay))
        : Optional.empty();
  }

  private Guarantees guarantees(Entrant entrant) {
    return planner.specOf(entrant).guarantees(ids, longestDelay);
  }

  private long longestNeeded(WorkloadSource load, long stated) {
    if (load instanceof WorkloadSource.Generated generated
        && !generated.workload().hasLongestDelay()) {
      return stated == 0 ? Guarantees.UNBOUNDED : stated;
    }
    return Math.max(stated, longestDelay);
  }

  private static Tape tape(WorkloadPoint place, long seed) {
    try {
      return TapeStore.make(place, 0, seed);
    } catch (TapeTooLargeException | TapeMismatchException e) {
      throw new InputException("cannot measure this load: " + e.getMessage());
    }
  }
}
