package dev.timerbench.harness.engine;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.ExperimentType;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.record.RunOrigin;
import dev.timerbench.harness.record.Status;
import dev.timerbench.harness.stats.Analysis;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run in progress. It measures only what is missing, so starting and resuming are the same thing.
 */
public final class Session {
  /** One race in one round. */
  private record Step(int round, int race) {}

  private final Path folder;
  private final Plan plan;
  private final RunOrigin origin;
  private final ExperimentType experiment;
  private final RaceSetup setup;
  private final Measurer measurer;
  private final Progress progress;
  private final List<List<Cell>> plannedRaces;
  private final Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
  private Effort effort;
  private boolean finished;
  private long lastRaceEnded = System.nanoTime();

  /** Planned cells that failed are tried again, since the cause may have gone. */
  public Session(
      Path folder,
      Run run,
      ExperimentType experiment,
      RaceSetup setup,
      Measurer measurer,
      PrintWriter log) {
    this.folder = folder;
    this.plan = run.plan();
    this.origin = run.origins().getFirst();
    this.experiment = experiment;
    this.setup = setup;
    this.measurer = measurer;
    this.progress = new Progress(log, setup, experiment.times().getFirst());
    this.plannedRaces = origin.shard().partOf(plan, experiment);
    this.effort = run.effort();
    run.outcomes().forEach(outcome -> outcomes.put(outcome.cell(), outcome));
    plannedRaces.stream()
        .flatMap(List::stream)
        .forEach(cell -> outcomes.computeIfPresent(
            cell, (same, outcome) -> outcome.status() == Status.FAILED ? null : outcome));
    RunFile.write(folder, run);
  }

  /** Returns what has been measured so far. */
  public Analysis analysis() {
    return Analysis.of(run(), experiment);
  }

  /** Measures the planned cells, and then what they leave open, for as long as the plan allows. */
  public void complete() {
    measure(plannedRaces);
    refine(setup::openQuestions);
  }

  /** Runs each race as often as the plan has forks. */
  public void measure(List<List<Cell>> races) {
    List<Step> steps = steps(races.size());
    Analysis beforeRound = analysis();
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      if (index > 0 && step.round != steps.get(index - 1).round) {
        beforeRound = analysis();
      }
      List<Cell> race = races.get(step.race);
      List<Cell> rivals =
          step.round == 1 ? unmeasured(race) : lackingReplicate(step.round, race, beforeRound);
      if (!rivals.isEmpty() && (step.round == 1 || secondsLeft() > 0)) {
        List<Outcome> results = race(rivals, UnaryOperator.identity()).outcomes();
        progress.show(
            "round " + step.round + "/" + plan.timing().forks() + ", race " + (step.race + 1) + "/"
                + races.size(),
            forecastSeconds(steps.subList(index + 1, steps.size()), races),
            results);
      }
    }
  }

  /** Going round by round spreads each race's replicates over the run. */
  private List<Step> steps(int races) {
    return IntStream.range(0, races * plan.timing().forks())
        .mapToObj(step -> new Step(1 + step / races, step % races))
        .sorted(Comparator.comparingInt(experiment.racesInOrder() ? Step::race : Step::round))
        .toList();
  }

  /** The first round is measured even past the limit on time. */
  private double forecastSeconds(List<Step> steps, List<List<Cell>> races) {
    ToDoubleFunction<Step> seconds = step -> progress.secondsFor(races.get(step.race));
    double firstRound =
        steps.stream().filter(step -> step.round == 1).mapToDouble(seconds).sum();
    double all = steps.stream().mapToDouble(seconds).sum() + refiningSecondsLeft();
    return Math.max(firstRound, Math.min(all, secondsLeft()));
  }

  /** Gives a cell an outcome without measuring it. */
  public void leaveOut(Outcome outcome) {
    outcomes.put(outcome.cell(), outcome);
    RunFile.write(folder, run());
  }

  /** Shares the time among the open questions by their weights. Those with long races get less. */
  public void refine(Function<Analysis, Stream<OpenQuestion>> open) {
    Map<OpenQuestion.Subject, Double> spent = new HashMap<>();
    while (refiningSecondsLeft() > 0) {
      List<OpenQuestion> questions = open.apply(analysis()).toList();
      Optional<OpenQuestion> next = questions.stream()
          .filter(question ->
              question.forks() * progress.secondsFor(question.rivals()) < refiningSecondsLeft())
          .min(Comparator.comparingDouble(question -> {
            double each = progress.secondsFor(question.rivals());
            return (spent.getOrDefault(question.subject(), 0.0) + each)
                * Math.sqrt(each)
                / question.weight();
          }));
      if (next.isEmpty()) {
        return;
      }
      OpenQuestion question = next.get();
      for (int fork = 0; fork < question.forks() && canAllRace(question); fork++) {
        Measurer.Measured measured = race(question.rivals(), Effort::asRefining);
        spent.merge(question.subject(), measured.effort().seconds(), Double::sum);
        progress.show(questions.size() + " open", refiningSecondsLeft(), measured.outcomes());
      }
    }
  }

  /** Records that nothing is left to measure. */
  public void finish() {
    finished = true;
    RunFile.write(folder, run());
  }

  private Run run() {
    return new Run(
        Run.FORMAT, plan, List.of(origin.with(effort, finished)), List.copyOf(outcomes.values()));
  }

  private boolean canAllRace(OpenQuestion question) {
    return question.rivals().stream()
        .map(outcomes::get)
        .allMatch(outcome -> outcome == null || outcome.succeeded());
  }

  private List<Cell> unmeasured(List<Cell> race) {
    for (Cell cell : race) {
      if (!outcomes.containsKey(cell)) {
        setup.leftOut(cell, outcomes).ifPresent(outcome -> outcomes.put(cell, outcome));
      }
    }
    return race.stream().filter(cell -> !outcomes.containsKey(cell)).toList();
  }

  /** The floor is only shown beside the rivals, so one replicate will do for it. */
  private List<Cell> lackingReplicate(int round, List<Cell> race, Analysis before) {
    return race.stream()
        .filter(cell -> !cell.measuresFloor()
            && replicates(cell) > 0
            && replicates(cell) < round
            && (replicates(cell) > 1 || setup.isRepeated(cell, before)))
        .toList();
  }

  private int replicates(Cell cell) {
    Outcome outcome = outcomes.get(cell);
    return outcome == null ? 0 : outcome.replicates().size();
  }

  private Measurer.Measured race(List<Cell> rivals, UnaryOperator<Effort> purpose) {
    Map<Cell, Integer> replicates = new LinkedHashMap<>();
    rivals.forEach(cell -> replicates.put(cell, replicates(cell)));
    // The measurer counts its own time, less any wait for the machine.
    Effort between = Effort.ofSeconds((System.nanoTime() - lastRaceEnded) / 1e9);
    Measurer.Measured measured = measurer.measure(replicates, run().lastRace() + 1);
    lastRaceEnded = System.nanoTime();
    effort = effort.plus(purpose.apply(measured.effort().plus(between)));
    measured.outcomes().forEach(outcome -> outcomes.merge(outcome.cell(), outcome, Outcome::and));
    RunFile.write(folder, run());
    progress.learn(rivals, measured.effort().seconds());
    return measured;
  }

  private double secondsLeft() {
    return requireNonNullElse(plan.timing().timeS(), Timing.UNLIMITED_S) - effort.seconds();
  }

  private double refiningSecondsLeft() {
    return Math.min(secondsLeft(), plan.timing().refineS() - effort.refiningSeconds());
  }
}
