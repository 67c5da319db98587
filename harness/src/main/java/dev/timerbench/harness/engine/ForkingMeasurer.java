package dev.timerbench.harness.engine;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.engine.fork.LeftOutException;
import dev.timerbench.harness.engine.fork.MachineLock;
import dev.timerbench.harness.engine.fork.RaceRunner;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.engine.fork.RivalResult;
import dev.timerbench.harness.engine.fork.TempFolder;
import dev.timerbench.harness.engine.fork.TurnTiming;
import dev.timerbench.harness.record.Effort;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import dev.timerbench.harness.record.Status;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Races an experiment's rivals in forks. */
public final class ForkingMeasurer implements Measurer {
  private final Plan plan;
  private final RaceSetup setup;
  private final TempFolder temp;

  /** The rivals that have turned out to need a JVM of their own, each named by its cell. */
  private final Set<String> apart = new HashSet<>();

  public ForkingMeasurer(Plan plan, RaceSetup setup, TempFolder temp) {
    this.plan = plan;
    this.setup = setup;
    this.temp = temp;
  }

  @Override
  public Measured measure(Map<Cell, Integer> replicates, int race) {
    return MachineLock.hold(() -> {
      long began = System.nanoTime();
      Map<Cell, Outcome> outcomes = new HashMap<>();
      Map<String, RivalFactory> rivals = new LinkedHashMap<>();
      replicates.forEach((cell, soFar) -> {
        try {
          rivals.put(cell.toString(), setup.rival(cell, soFar));
        } catch (LeftOutException e) {
          outcomes.put(cell, Outcome.without(cell, e.status(), String.valueOf(e.getMessage())));
        } catch (IOException e) {
          throw temp.cannotWrite(e);
        }
      });
      List<Cell> cells = List.copyOf(replicates.keySet());
      RaceRunner.Result result = run(rivals, setup.timing(cells.getFirst()), race);
      return new Measured(
          cells.stream()
              .map(cell -> outcomes.computeIfAbsent(cell, raced -> outcome(raced, result, race)))
              .toList(),
          effort(result).plus(Effort.ofSeconds((System.nanoTime() - began) / 1e9)));
    });
  }

  private RaceRunner.Result run(Map<String, RivalFactory> rivals, TurnTiming timing, int race) {
    List<String> jvmOptions = Stream.concat(
            setup.jvmOptions().stream(), plan.timing().jvmOptions().stream())
        .toList();
    long seed = new Random(plan.seed() + race).nextLong();
    RaceRunner.Result result = RaceRunner.of(rivals, timing, jvmOptions, apart, seed, temp)
        .run(List.copyOf(rivals.keySet()));
    apart.addAll(result.apart());
    return result;
  }

  /** Every rival that raced is in exactly one of the forks. */
  private static Outcome outcome(Cell cell, RaceRunner.Result result, int firstRace) {
    for (int fork = 0; ; fork++) {
      RivalResult found = result.forks().get(fork).get(cell.toString());
      if (found != null) {
        return found.status() == Status.OK
            ? Outcome.of(cell, new Replicate(firstRace + fork, found.samples()), found.seconds())
            : Outcome.without(cell, found.status(), found.reason());
      }
    }
  }

  private static Effort effort(RaceRunner.Result result) {
    long disturbed = result.forks().stream()
        .filter(fork -> fork.values().stream().anyMatch(RivalResult::disturbed))
        .count();
    return new Effort(List.copyOf(result.jvmOptions()), result.repeats(), (int) disturbed, 0, 0);
  }
}
