package dev.timerbench.structures.contract;

import dev.timerbench.structures.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Steps to play on a new structure, after which the clock runs until nothing is left to fire. */
public record Scenario(String name, List<Step> steps) {
  // Small hints, so that every structure has to grow and every wheel has to wrap.
  static final int TIMERS_HINT = 4;
  static final long DELAY_HINT = 1000;

  /** Says how the structure was built, for someone who wants to repeat the steps. */
  public String setting() {
    return "Built for " + TIMERS_HINT + " timers and delays of " + DELAY_HINT + " ticks.";
  }

  /** Plays it, and returns what went wrong, if anything. */
  public Optional<String> fault(Spec spec, AtomicInteger stepsBegun) {
    try {
      new ScenarioPlayer(new CheckedQueue(spec, TIMERS_HINT, DELAY_HINT)).play(steps, stepsBegun);
      return Optional.empty();
    } catch (RuntimeException | Error failure) {
      return Optional.of(Violation.describe(failure));
    }
  }

  /** Returns a scenario that still fails, from which no step can be left out. */
  Scenario shrink(Spec spec) {
    List<Step> kept = steps;
    for (int run = Math.max(1, kept.size() / 2); run > 0; ) {
      int before = kept.size();
      for (int at = 0; at < kept.size(); ) {
        List<Step> fewer = new ArrayList<>(kept);
        fewer.subList(at, Math.min(at + run, fewer.size())).clear();
        if (new Scenario(name, fewer).fault(spec, new AtomicInteger()).isPresent()) {
          kept = fewer;
        } else {
          at += run;
        }
      }
      run = run == 1 && kept.size() < before ? 1 : run / 2;
    }
    return new Scenario(name, kept);
  }

  /**
   * Returns the starts and stops as rows of a native trace; a trace cannot say what callbacks do.
   */
  public List<List<?>> traceRows() {
    List<List<?>> rows = new ArrayList<>();
    long now = 0;
    for (Step step : steps) {
      switch (step) {
        case Step.Advance(long to) -> now = Math.max(now, to);
        case Step.Sleep(long until) -> now = Math.max(now, until);
        case Step.Start(int id, long deadline) ->
          rows.add(List.of(now, "start", id, Math.max(deadline, now) - now));
        case Step.Stop(int id) -> rows.add(List.of(now, "stop", id, ""));
        case Step.InCallback _ -> {}
      }
    }
    return rows;
  }
}
