package dev.timerbench.structures.contract;

import dev.timerbench.structures.Spec;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The one suite that every structure has to pass: ours, the peers and users' plug-ins. */
public final class Contract {
  private static final int RANDOM_SCENARIOS = 30;
  private static final int PEAK_SCENARIOS = 2;

  /** A failing scenario, shrunk, and what goes wrong in it. */
  public record Failure(Scenario scenario, String fault) {}

  private Contract() {}

  /** Returns the scenarios for a structure; those that a trace can express come first. */
  public static List<Scenario> scenarios(Spec spec, long seed) {
    long range = spec.guarantees(Scenario.TIMERS_HINT, Scenario.DELAY_HINT).range();
    return Stream.of(
            KnownFaults.plain(),
            GeneratedScenarios.boundaries(range),
            generated(seed, range, false),
            KnownFaults.hostile(),
            generated(seed, range, true))
        .flatMap(scenarios -> scenarios)
        .toList();
  }

  /**
   * Plays scenarios until one fails. A structure that gives no answer within the timeout is left
   * running on a daemon thread.
   */
  public static Optional<Failure> firstFailure(
      Spec spec, List<Scenario> scenarios, HangTimeout timeout) {
    for (Scenario scenario : scenarios) {
      AtomicInteger stepsBegun = new AtomicInteger();
      Optional<Optional<String>> answer =
          timeout.await(() -> scenario.fault(spec, stepsBegun), stepsBegun::get);
      if (answer.isEmpty()) {
        Scenario played =
            new Scenario(scenario.name(), scenario.steps().subList(0, stepsBegun.get()));
        return Optional.of(
            new Failure(played, "in the last of these calls or after it, " + timeout.message()));
      }
      Optional<String> fault = answer.get();
      if (fault.isPresent()) {
        return Optional.of(timeout
            .await(
                () -> {
                  Scenario small = scenario.shrink(spec);
                  return new Failure(small, small.fault(spec, stepsBegun).orElse(fault.get()));
                },
                () -> 0)
            .orElse(new Failure(scenario, fault.get())));
      }
    }
    return Optional.empty();
  }

  private static Stream<Scenario> generated(long seed, long range, boolean hostile) {
    LongUnaryOperator seedOf = index -> seed * 1000 + 2 * index + (hostile ? 1 : 0);
    return Stream.concat(
        LongStream.range(0, RANDOM_SCENARIOS)
            .map(seedOf)
            .mapToObj(each -> GeneratedScenarios.random(each, range, hostile)),
        LongStream.range(0, PEAK_SCENARIOS)
            .map(seedOf)
            .mapToObj(each -> GeneratedScenarios.peaks(each, range, hostile)));
  }
}
