package dev.timerbench.harness.experiment.tape;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.catalog.StructureRef;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Plugin;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.engine.OpenQuestion;
import dev.timerbench.harness.engine.RaceSetup;
import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.engine.fork.TurnTiming;
import dev.timerbench.harness.experiment.tape.measure.SharedTape;
import dev.timerbench.harness.experiment.tape.measure.TapeTask;
import dev.timerbench.harness.experiment.tape.play.Player;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Mean;
import dev.timerbench.harness.stats.Ranking;
import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.contract.Violation;
import dev.timerbench.workloads.Tape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Sets each structure on its point's tape, and spends the time on leaders and crossovers. */
final class TapeRaces implements RaceSetup {
  /** A clear loser is dropped after one fork if its seconds, times how far it lags, pass this. */
  private static final double DROP_ABOVE_SECONDS_TIMES_LAG = 4;

  private final Plan plan;
  private final Catalog catalog;
  private final TapeStore tapes;
  private final Set<WorkloadPoint> grid;

  TapeRaces(Plan plan, Path temp) {
    this.plan = plan;
    catalog =
        Catalogs.with(plan.plugins().stream().map(Plugin::unchanged).toList()).catalog();
    tapes = new TapeStore(plan, catalog, temp);
    grid = Set.copyOf(plan.points());
  }

  /** A point that was added to locate a crossover gets only its time measured. */
  @Override
  public RivalFactory rival(Cell cell, int replicates) throws IOException {
    SharedTape tape = tapes.get(plan.pointOf(cell));
    Timing timing = plan.timing();
    boolean withCosts = !cell.measuresFloor() && grid.contains(plan.pointOf(cell));
    return new TapeTask(
        tape,
        new StructureRef(
            cell.measuresFloor() ? Cell.FLOOR : specInRange(cell, tape).toString(), plan.plugins()),
        cell.point().timers(),
        timing.budgetNs(),
        replicates == 0,
        withCosts && replicates == 0,
        withCosts
            && timing.operations()
            && replicates < Math.max(Mean.LEAST_REPLICATES, timing.forks()));
  }

  @Override
  public TurnTiming timing(Cell cell) {
    return TurnTiming.of(plan.timing(), cell.point().timers());
  }

  @Override
  public double guessSeconds(Cell cell) {
    return 0.12 + 2e-6 * cell.point().timers();
  }

  @Override
  public List<String> jvmOptions() {
    return List.of(Player.JVM_OPTION);
  }

  @Override
  public Optional<Outcome> leftOut(Cell cell, Map<Cell, Outcome> soFar) {
    return new SlowLists(plan, soFar.values()).overBudgetWhenSmaller(cell);
  }

  /**
   * The baseline is kept, since margins over it are quoted. One fork can be far out, so a loser
   * that leads at the next point either way is kept too.
   */
  @Override
  public boolean isRepeated(Cell cell, Analysis soFar) {
    Ranking ranking = soFar.ranking(plan.pointOf(cell));
    CellTime row = soFar.row(cell).orElseThrow();
    if (!ranking.isClearLoser(row)
        || row.structure().equals(Entrant.BASELINE)
        || row.outcome().seconds() * ranking.ratio(row).value() <= DROP_ABOVE_SECONDS_TIMES_LAG
        || Stream.concat(plan.pairs().stream(), plan.builds().stream())
            .anyMatch(pair -> pair.has(row.structure()))) {
      return true;
    }
    List<Ranking> line = soFar.rankings(ranking.load());
    int index = line.indexOf(ranking);
    return line.subList(Math.max(0, index - 1), Math.min(line.size(), index + 2)).stream()
        .flatMap(neighbour -> neighbour.rows().stream().limit(1))
        .anyMatch(fastest -> fastest.structure().equals(row.structure()));
  }

  @Override
  public Stream<OpenQuestion> openQuestions(Analysis soFar) {
    return Stream.of(OpenPoints.leaders(soFar), Bisection.in(soFar), OpenPoints.dropped(soFar))
        .flatMap(questions -> questions);
  }

  private Spec specInRange(Cell cell, SharedTape tape) {
    Spec spec;
    Guarantees guarantees;
    try {
      spec = plan.entrant(cell.structure()).specAt(cell.point(), catalog);
      guarantees = spec.guarantees(tape.ids, tape.longestDelay);
    } catch (RuntimeException | LinkageError e) {
      throw new LeftOutException(Status.FAILED, Violation.describe(e));
    }
    if (tape.longestDelay > guarantees.range()) {
      throw new LeftOutException(
          Status.OUT_OF_RANGE,
          "a delay of " + tape.longestDelay + " ticks is beyond its range of "
              + guarantees.range());
    }
    if (guarantees.lateShare() * Tape.LATENESS_DIVISOR > 1) {
      throw new LeftOutException(
          Status.OUT_OF_RANGE,
          "it may fire over a seventh of a delay late, by when the tape has reused the id");
    }
    return spec;
  }
}
