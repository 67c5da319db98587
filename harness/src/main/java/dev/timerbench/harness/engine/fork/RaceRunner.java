package dev.timerbench.harness.engine.fork;

import dev.timerbench.harness.record.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Gets one more replicate of each rival of a race, whatever any of them does. That takes one fork,
 * unless it is killed or disturbed, or the rivals cannot share a JVM.
 */
public final class RaceRunner {
  private static final RivalResult NO_ROOM =
      RivalResult.without(Status.OVER_BUDGET, "it does not fit the heap");

  /**
   * The forks of one race.
   *
   * @param forks those that count, each with its replicates by rival
   * @param repeats how many others were run
   * @param apart the rivals that turned out to need a JVM of their own
   * @param jvmOptions all that any fork had
   */
  public record Result(
      List<Map<String, RivalResult>> forks,
      int repeats,
      Set<String> apart,
      Set<String> jvmOptions) {}

  private final Function<List<String>, RaceFork.Result> fork;
  private final List<Map<String, RivalResult>> forks = new ArrayList<>();
  private final Set<String> apart;
  private final Set<String> jvmOptions = new LinkedHashSet<>();
  private int repeats;

  RaceRunner(Function<List<String>, RaceFork.Result> fork, Set<String> apart) {
    this.fork = fork;
    this.apart = new HashSet<>(apart);
  }

  /**
   * Returns a runner for one race. Its caller must hold the {@link MachineLock}.
   *
   * @param apart the rivals already known to need a JVM of their own
   * @param seed of the order of the turns
   */
  public static RaceRunner of(
      Map<String, RivalFactory> factories,
      TurnTiming timing,
      List<String> jvmOptions,
      Set<String> apart,
      long seed,
      TempFolder temp) {
    RaceFork fork = new RaceFork(temp.folder(), jvmOptions, timing);
    return new RaceRunner(
        rivals -> {
          Map<String, RivalFactory> some = new LinkedHashMap<>(factories);
          some.keySet().retainAll(rivals);
          try {
            RaceFork.Result result = fork.run(some, seed);
            if (result.ending() == RaceFork.Ending.CUT_SHORT) {
              temp.waitOutInterrupt();
            }
            return result;
          } catch (IOException e) {
            throw temp.cannotWrite(e);
          }
        },
        timing.ownThreads() ? factories.keySet() : apart);
  }

  public Result run(List<String> rivals) {
    List<String> alone = rivals.stream().filter(apart::contains).toList();
    race(without(rivals, alone), false);
    raceEachAlone(alone);
    return new Result(forks, repeats, apart, jvmOptions);
  }

  private void race(List<String> rivals, boolean again) {
    if (rivals.isEmpty()) {
      return;
    }
    RaceFork.Result result = fork.apply(rivals);
    jvmOptions.addAll(result.jvmOptions());
    switch (result.ending()) {
      case FINISHED -> finished(rivals, result, again);
      case FULL_HEAP -> fullHeap(rivals);
      case CUT_SHORT -> cutShort(rivals, result, again);
    }
  }

  private void finished(List<String> rivals, RaceFork.Result result, boolean again) {
    Map<String, RivalResult> replicates = new HashMap<>(result.replicates());
    if (!again && replicates.values().stream().anyMatch(RivalResult::disturbed)) {
      repeats++;
      race(rivals, true);
      return;
    }
    replicates.keySet().removeAll(result.sharedCollections());
    forks.add(replicates);
    apart.addAll(result.sharedCollections());
    raceEachAlone(without(rivals, replicates.keySet()));
  }

  /** The rival that ran out of memory need not be the one that holds it. */
  private void fullHeap(List<String> rivals) {
    if (rivals.size() == 1) {
      forks.add(Map.of(rivals.getFirst(), NO_ROOM));
      return;
    }
    repeats++;
    int before = forks.size();
    raceEachAlone(rivals);
    if (forks.subList(before, forks.size()).stream()
        .noneMatch(alone -> alone.containsValue(NO_ROOM))) {
      apart.addAll(rivals);
    }
  }

  private void cutShort(List<String> rivals, RaceFork.Result result, boolean again) {
    if (!result.replicates().isEmpty()) {
      forks.add(result.replicates());
      race(without(rivals, result.replicates().keySet()), again);
    } else if (!again) {
      repeats++;
      race(rivals, true);
    } else if (rivals.size() > 1) {
      repeats++;
      raceEachAlone(rivals);
    } else {
      forks.add(Map.of(rivals.getFirst(), RivalResult.without(Status.FAILED, result.cause())));
    }
  }

  private void raceEachAlone(List<String> rivals) {
    rivals.forEach(rival -> race(List.of(rival), false));
  }

  private static List<String> without(List<String> rivals, Collection<String> others) {
    return rivals.stream().filter(rival -> !others.contains(rival)).toList();
  }
}
