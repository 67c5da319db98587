package dev.timerbench.harness.advice;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.engine.OpenQuestion;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.services.OwnInterface;
import dev.timerbench.harness.experiment.services.ServiceCost;
import dev.timerbench.harness.experiment.services.ServicesSettings;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.RunFacts;
import dev.timerbench.harness.report.Terminal;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.workloads.InputException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Says whether to change from a user's service to ours, from a run of both on the user's load. */
public final class SwitchAdvice implements Advice {
  private final ServiceQuery question;
  private final CurrentService current;
  private final double lateLimitNs;
  private final Plan plan;

  /** {@code lateLimitNs} is how late the user allows a timer to be, and may be infinite. */
  public SwitchAdvice(ServiceQuery question, double lateLimitNs, Planner planner) {
    this.question = question;
    this.current = question.current();
    this.lateLimitNs = lateLimitNs;
    Plan usual = planner.loads(List.of(question.load())).plan();
    plan =
        ServicesSettings.forOnePeer(usual, current.peer(), current.wheel(), question.wholeRate());
    for (Entrant entrant : plan.entrants()) {
      if (!planner.specOf(entrant).guarantees(0, 1).isExact()) {
        throw new InputException(entrant.spec()
            + " does not fire on time, and a service is advised only on one that does");
      }
    }
  }

  @Override
  public Plan plan() {
    return plan;
  }

  /** Measures both, and goes on while that leaves the choice open. */
  @Override
  public void measure(Session session) {
    session.measure(session.analysis().experiment().races(plan));
    session.refine(soFar -> decision(soFar).stream()
        .filter(decision -> decision.choice() == SwitchDecision.Choice.UNDECIDED
            && decision.now().time().replicates() < OpenQuestion.MOST_REPLICATES)
        .map(SwitchAdvice::anotherFork));
  }

  private static OpenQuestion anotherFork(SwitchDecision decision) {
    Cell now = decision.now().time().cell();
    return new OpenQuestion(
        new OpenQuestion.Subject(now.workload(), now.point(), Set.of()),
        List.of(now, decision.after().time().cell()),
        1,
        1);
  }

  @Override
  public void print(PrintWriter out, Analysis analysis) {
    List<Block> blocks = new ArrayList<>();
    Optional<SwitchDecision> decided = decision(analysis);
    blocks.add(Block.text(decided
        .map(SwitchDecision::headline)
        .orElse("No decision: a service could not be measured on this load"
            + (question.mergesInstances()
                ? ", or fell behind with that of several instances."
                : "."))));
    decided.map(this::figures).ifPresent(blocks::add);
    blocks.add(Block.text("Measured: " + current + " and our " + own()
        + ", in real time on this machine, with " + Numbers.count(question.wholeRate())
        + " timers a second. The figures are from a replay, so take a saving as an estimate."));
    List<String> remarks = new ArrayList<>(question.notes());
    RunFacts.disturbance(analysis.run()).ifPresent(remarks::add);
    analysis.outcomes().stream()
        .filter(outcome -> !outcome.succeeded())
        .forEach(outcome ->
            remarks.add("Not timed: " + outcome.cell().structure() + ": " + outcome.reason()));
    decided
        .filter(decision -> decision.choice() != SwitchDecision.Choice.KEEP)
        .ifPresent(decision -> {
          remarks.addAll(current.caveats());
          Entrant structure = structureOf(decision.after().time());
          caveats(structure).forEach(caveat -> remarks.add(structure.spec() + " " + caveat + "."));
        });
    if (!remarks.isEmpty()) {
      blocks.add(new Block.Bullets(remarks));
    }
    Terminal.print(out, blocks);
  }

  @Override
  public Optional<String> snippet(Analysis analysis) {
    return decision(analysis)
        .map(decision -> (decision.choice() == SwitchDecision.Choice.SWITCH
                ? ""
                : "Should you change all the same, here is how. ")
            + Snippets.service(own(), structureOf(decision.after().time()).spec()));
  }

  private Table figures(SwitchDecision decision) {
    return new Table(
        List.of("", "now", "after"),
        List.of(
            row(
                decision,
                "Share of a core",
                cost ->
                    cost.keepsUp() ? SwitchDecision.share(decision.shareOf(cost)) : "falls behind"),
            row(decision, "Memory", cost -> SwitchDecision.bytes(cost.heldBytes())),
            row(decision, "Lateness, p99", cost -> Numbers.nanos(cost.lateP99Ns()))));
  }

  private static List<String> row(
      SwitchDecision decision, String title, Function<ServiceCost, String> figure) {
    return List.of(title, figure.apply(decision.now()), figure.apply(decision.after()));
  }

  private Optional<SwitchDecision> decision(Analysis analysis) {
    return ServiceCost.of(analysis, current.peer().toString())
        .flatMap(
            now -> bestOfOurs(analysis).map(after -> new SwitchDecision(now, after, lateLimitNs)))
        // What overloads one thread may have been no strain for each of several.
        .filter(decision -> !question.mergesInstances()
            || (decision.now().keepsUp() && decision.after().keepsUp()));
  }

  private Optional<ServiceCost> bestOfOurs(Analysis analysis) {
    List<CellTime> rows = analysis.entrants().stream()
        .flatMap(entrant -> ServiceCost.of(analysis, own().on(entrant.label())).stream())
        .map(ServiceCost::time)
        .sorted(Comparator.comparingDouble(row -> row.time().mean()))
        .toList();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    Ranking ranking = new Ranking(question.load(), Point.ORIGIN, rows, List.of());
    return ServiceCost.of(
        analysis, Caveats.fewest(ranking, row -> caveats(structureOf(row))).structure());
  }

  /** Our service takes any delay and fires in order, whatever exact structure it stands on. */
  private static List<String> caveats(Entrant structure) {
    return Caveats.of(
        structure.family(), Guarantees.exact(Guarantees.Order.DEADLINE), TickLength.MILLISECOND);
  }

  private Entrant structureOf(CellTime ours) {
    return plan.entrants().stream()
        .filter(entrant -> own().on(entrant.label()).equals(ours.structure()))
        .findFirst()
        .orElseThrow();
  }

  private OwnInterface own() {
    return current.peer().replacement();
  }
}
