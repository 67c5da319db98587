package dev.timerbench.harness.engine;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ranking;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A run in progress. It measures only what is missing, so starting and resuming are the same thing.
 */
public final class Session {
  /** A clear loser is dropped after one fork if its seconds, times how far it lags, pass this. */
  private static final double DROP_ABOVE_SECONDS_TIMES_LAG = 4;

  private final Path folder;
  private final Plan plan;
  private final RunOrigin origin;
  private final List<WorkloadPoint> grid;
  private final Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
  private final Measurer measurer;
  private final Progress progress;
  private Effort effort;
  private long lastRaceEnded = System.nanoTime();

  /** Cells of the grid that failed are tried again, since the cause may have gone. */
  public Session(Path folder, Run run, Measurer measurer, PrintWriter log) {
    this.folder = folder;
    this.plan = run.plan();
    this.origin = run.origins().get(0);
    this.grid = plan.heats(origin.shard());
    this.measurer = measurer;
    this.progress = new Progress(log);
    this.effort = run.effort();
    run.outcomes().stream()
        .filter(outcome ->
            outcome.status() != Status.FAILED || !grid.contains(plan.heatOf(outcome.cell())))
        .forEach(outcome -> outcomes.put(outcome.cell(), outcome));
    RunFile.write(folder, run);
  }

  public Run run() {
    return new Run(Run.FORMAT, plan, List.of(origin.with(effort)), List.copyOf(outcomes.values()));
  }

  /**
   * Measures the rest of the grid, and then what it leaves open, for as long as the plan allows.
   */
  public void complete() {
    measure(grid);
    refine(analysis -> Stream.of(
            OpenPoints.leaders(analysis), Bisection.in(analysis), OpenPoints.dropped(analysis))
        .flatMap(questions -> questions));
  }

  /**
   * Measures heats of the grid round by round, which spreads each one's replicates over the run.
   */
  public void measure(List<WorkloadPoint> heats) {
    int rounds = plan.timing().forks();
    for (int round = 1; round <= rounds; round++) {
      for (int index = 0; index < heats.size(); index++) {
        if (round > 1 && secondsLeft() <= 0) {
          return;
        }
        WorkloadPoint heat = heats.get(index);
        List<String> rivals = round == 1 ? unmeasured(heat) : missingReplicate(round, heat);
        if (!rivals.isEmpty()) {
          List<Outcome> results = race(heat, rivals, UnaryOperator.identity()).outcomes();
          double forGrid =
              seconds(heats.subList(index + 1, heats.size())) + (rounds - round) * seconds(heats);
          progress.show(
              "round " + round + "/" + rounds + ", point " + (index + 1) + "/" + heats.size(),
              Math.min(secondsLeft(), forGrid + refiningSecondsLeft()),
              results);
        }
      }
    }
  }

  /** Gives more replicates to the close leaders of the heats measured so far. */
  public void settleLeaders() {
    refine(OpenPoints::leaders);
  }

  /** Gives a cell an outcome without measuring it. */
  public void leaveOut(Cell cell, Status status, String reason) {
    outcomes.put(cell, Outcome.without(cell, status, reason));
    RunFile.write(folder, run());
  }

  /**
   * Shares the time among the open questions by their weights. Those whose races are dear get less.
   */
  private void refine(Function<Analysis, Stream<OpenQuestion>> open) {
    Map<OpenQuestion.Subject, Double> spent = new HashMap<>();
    while (refiningSecondsLeft() > 0) {
      List<OpenQuestion> questions = open.apply(Analysis.of(run())).toList();
      Optional<OpenQuestion> next = questions.stream()
          .filter(question -> seconds(question) < refiningSecondsLeft())
          .min(Comparator.comparingDouble(question -> {
            double each = seconds(question) / question.forks();
            return (spent.getOrDefault(question.subject(), 0.0) + each)
                * Math.sqrt(each)
                / question.weight();
          }));
      if (next.isEmpty()) {
        return;
      }
      OpenQuestion question = next.get();
      for (int fork = 0; fork < question.forks() && canAllRace(question); fork++) {
        Measurer.Measured measured = race(question.heat(), question.rivals(), Effort::asRefining);
        spent.merge(question.subject(), measured.effort().seconds(), Double::sum);
        progress.show(questions.size() + " open", refiningSecondsLeft(), measured.outcomes());
      }
    }
  }

  private double seconds(OpenQuestion question) {
    return question.forks()
        * progress.secondsFor(question.heat(), question.rivals().size());
  }

  private double seconds(List<WorkloadPoint> heats) {
    return heats.stream()
        .mapToDouble(heat -> progress.secondsFor(heat, plan.entrants().size()))
        .sum();
  }

  private boolean canAllRace(OpenQuestion question) {
    return question.rivals().stream()
        .map(rival -> outcomes.get(question.heat().cell(rival)))
        .allMatch(outcome -> outcome == null || outcome.succeeded());
  }

  private List<String> unmeasured(WorkloadPoint heat) {
    SlowLists lists = new SlowLists(plan, outcomes.values());
    for (Entrant entrant : plan.entrants()) {
      Cell cell = heat.cell(entrant.label());
      if (!outcomes.containsKey(cell)) {
        lists.overBudgetWhenSmaller(cell).ifPresent(outcome -> outcomes.put(cell, outcome));
      }
    }
    return Stream.concat(plan.entrants().stream().map(Entrant::label), Stream.of(Cell.FLOOR))
        .filter(structure -> !outcomes.containsKey(heat.cell(structure)))
        .toList();
  }

  /** Returns the rivals that are to have a round's replicate and do not yet. */
  private List<String> missingReplicate(int round, WorkloadPoint heat) {
    Analysis analysis = Analysis.of(run());
    Ranking ranking = analysis.ranking(heat);
    return ranking.rows().stream()
        .filter(row -> row.replicates() < round && !isDropped(row, ranking, analysis))
        .map(CellTime::structure)
        .toList();
  }

  /** One fork can be far out, so a rival that leads at the next point either way is kept. */
  private boolean isDropped(CellTime row, Ranking ranking, Analysis analysis) {
    if (row.replicates() > 1
        || !ranking.isClearLoser(row)
        || row.outcome().seconds() * ranking.ratio(row).value() <= DROP_ABOVE_SECONDS_TIMES_LAG
        || Stream.concat(plan.pairs().stream(), plan.builds().stream())
            .anyMatch(pair -> pair.has(row.structure()))) {
      return false;
    }
    List<Ranking> line = analysis.rankings(ranking.load());
    int index = line.indexOf(ranking);
    return line.subList(Math.max(0, index - 1), Math.min(line.size(), index + 2)).stream()
        .flatMap(neighbour -> neighbour.rows().stream().limit(1))
        .noneMatch(fastest -> fastest.structure().equals(row.structure()));
  }

  private Measurer.Measured race(
      WorkloadPoint heat, List<String> rivals, UnaryOperator<Effort> purpose) {
    Map<String, Integer> replicates = new LinkedHashMap<>();
    for (String rival : rivals) {
      Outcome outcome = outcomes.get(heat.cell(rival));
      replicates.put(rival, outcome == null ? 0 : outcome.forks().size());
    }
    // The measurer counts its own time, less any wait for the machine.
    Effort between = Effort.ofSeconds((System.nanoTime() - lastRaceEnded) / 1e9);
    Measurer.Measured measured =
        measurer.measure(heat, replicates, nextRace(heat), grid.contains(heat));
    lastRaceEnded = System.nanoTime();
    effort = effort.plus(purpose.apply(measured.effort().plus(between)));
    measured.outcomes().forEach(outcome -> outcomes.merge(outcome.cell(), outcome, Outcome::and));
    RunFile.write(folder, run());
    progress.learn(heat, rivals.size(), measured.effort().seconds());
    return measured;
  }

  private int nextRace(WorkloadPoint heat) {
    return 1
        + outcomes.values().stream()
            .filter(outcome -> plan.heatOf(outcome.cell()).equals(heat))
            .flatMap(outcome -> outcome.races().stream())
            .reduce(0, Math::max);
  }

  private double secondsLeft() {
    return requireNonNullElse(plan.timing().timeS(), Timing.UNLIMITED_S) - effort.seconds();
  }

  private double refiningSecondsLeft() {
    return Math.min(secondsLeft(), plan.timing().refineS() - effort.refiningSeconds());
  }
}
