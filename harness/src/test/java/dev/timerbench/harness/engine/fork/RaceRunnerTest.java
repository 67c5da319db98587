package dev.timerbench.harness.engine.fork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.engine.fork.RaceFork.Ending;
import dev.timerbench.harness.record.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is raced again, and with whom, on forks that are made up. */
class RaceRunnerTest {
  private static final List<String> ALL = List.of("a", "b", "c");
  private final List<String> forks = new ArrayList<>();

  @Test
  void aKilledForkIsRunAgain() {
    RaceRunner.Result result =
        run(rivals -> forks.size() == 1 ? ended(Ending.CUT_SHORT) : finished(rivals));

    assertThat(forks).containsExactly("abc", "abc");
    assertThat(statuses(result))
        .hasSize(3)
        .allSatisfy((rival, status) -> assertThat(status).isEqualTo(Status.OK));
    assertThat(result.repeats()).isEqualTo(1);
  }

  @Test
  void aRivalThatCrashesItsForkIsFoundByRacingEachAlone() {
    RaceRunner.Result result =
        run(rivals -> rivals.contains("b") ? ended(Ending.CUT_SHORT) : finished(rivals));

    assertThat(statuses(result))
        .isEqualTo(Map.of("a", Status.OK, "b", Status.FAILED, "c", Status.OK));
    assertThat(result.apart()).isEmpty();
  }

  @Test
  void theOthersRaceOnWithoutOneThatHung() {
    Map<String, RivalResult> hung = Map.of("b", RivalResult.without(Status.FAILED, "no answer"));
    RaceRunner.Result result = run(rivals -> rivals.contains("b")
        ? new RaceFork.Result(Ending.CUT_SHORT, "", hung, Set.of(), List.of())
        : finished(rivals));

    assertThat(forks).containsExactly("abc", "ac");
    assertThat(statuses(result)).containsEntry("b", Status.FAILED).containsEntry("c", Status.OK);
  }

  @Test
  void onlyTheRivalThatFillsTheHeapAloneIsBlamed() {
    RaceRunner.Result result =
        run(rivals -> rivals.contains("c") ? ended(Ending.FULL_HEAP) : finished(rivals));

    assertThat(statuses(result))
        .isEqualTo(Map.of("a", Status.OK, "b", Status.OK, "c", Status.OVER_BUDGET));
    assertThat(result.apart()).isEmpty();
  }

  @Test
  void rivalsThatDoNotFitTogetherStayApart() {
    RaceRunner.Result result =
        run(rivals -> rivals.size() > 1 ? ended(Ending.FULL_HEAP) : finished(rivals));

    assertThat(statuses(result).values()).containsOnly(Status.OK).hasSize(3);
    assertThat(result.apart()).containsExactlyInAnyOrderElementsOf(ALL);
  }

  @Test
  void rivalsThatCollectedEachOthersGarbageAreTimedAlone() {
    RaceRunner.Result result = run(rivals -> new RaceFork.Result(
        Ending.FINISHED,
        "",
        finished(rivals).replicates(),
        rivals.size() > 1 ? Set.of("a", "c") : Set.of(),
        List.of()));

    assertThat(result.forks())
        .extracting(Map::keySet)
        .containsExactly(Set.of("b"), Set.of("a"), Set.of("c"));
  }

  @Test
  void aDisturbedRaceIsRunAgainButNotForEver() {
    Map<String, RivalResult> disturbed =
        Map.of("a", new RivalResult(Status.OK, "", Map.of(), true, 0));
    RaceRunner.Result result = new RaceRunner(
            rivals -> new RaceFork.Result(Ending.FINISHED, "", disturbed, Set.of(), List.of()),
            Set.of())
        .run(List.of("a"));

    assertThat(result.repeats()).isEqualTo(1);
    assertThat(result.forks()).containsExactly(disturbed);
  }

  @ParameterizedTest
  @CsvSource({"10, 5, true", "10, 0, false", "5, 5, false"})
  void onlyAWaitWhileTheJitWorksCallsForAnotherWarmUp(
      long wallMs, long compilingMs, boolean waited) {
    long ms = 1_000_000;
    assertThat(new ThreadTimes(wallMs * ms, 5 * ms, 10 * ms, 0, 0, compilingMs * ms, 0)
            .showWaitForJit())
        .isEqualTo(waited);
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 990, 990, 0, false",
    "6000, 990, 990, 0, true",
    "1000, 600, 1400, 400, false",
    "6000, 600, 1400, 5400, true"
  })
  void aTurnIsDisturbedByAnyWaitButTheCollectors(
      long wallMs, long cpuMs, long processMs, long collectingMs, boolean disturbed) {
    long ms = 1_000_000;
    assertThat(new ThreadTimes(
                wallMs * ms,
                cpuMs * ms,
                processMs * ms,
                collectingMs > 0 ? 1 : 0,
                collectingMs * ms,
                0,
                0)
            .showDisturbance())
        .isEqualTo(disturbed);
  }

  private RaceRunner.Result run(Function<List<String>, RaceFork.Result> fork) {
    return new RaceRunner(
            rivals -> {
              forks.add(String.join("", rivals));
              return fork.apply(rivals);
            },
            Set.of())
        .run(ALL);
  }

  private static RaceFork.Result ended(Ending ending) {
    return new RaceFork.Result(ending, "it ended", Map.of(), Set.of(), List.of());
  }

  private static RaceFork.Result finished(List<String> rivals) {
    Map<String, RivalResult> replicates = new HashMap<>();
    rivals.forEach(
        rival -> replicates.put(rival, new RivalResult(Status.OK, "", Map.of(), false, 0)));
    return new RaceFork.Result(Ending.FINISHED, "", replicates, Set.of(), List.of());
  }

  private static Map<String, Status> statuses(RaceRunner.Result result) {
    return result.forks().stream()
        .flatMap(fork -> fork.entrySet().stream())
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().status()));
  }
}
