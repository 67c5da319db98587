package dev.timerbench.harness.engine;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.engine.fork.RivalFactory;
import dev.timerbench.harness.engine.fork.TurnTiming;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.stats.Analysis;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An experiment's part in one run: it says how a cell races, and which cells need to. */
public interface RaceSetup {
  /**
   * Returns a cell's rival. The machine is locked, so this may take its time.
   *
   * @param replicates how many the cell has so far
   * @throws LeftOutException if the cell cannot be measured
   */
  RivalFactory rival(Cell cell, int replicates) throws IOException;

  /** Returns the timing of a cell's race. */
  TurnTiming timing(Cell cell);

  /** Returns about how long a cell's replicate takes, for the forecast of the time left. */
  double guessSeconds(Cell cell);

  /** Returns the options that its forks need besides the profile's. */
  default List<String> jvmOptions() {
    return List.of();
  }

  /** Returns the outcome of a cell that the outcomes so far show to be not worth measuring. */
  default Optional<Outcome> leftOut(Cell cell, Map<Cell, Outcome> soFar) {
    return Optional.empty();
  }

  /** Returns whether a cell that has one replicate is to get all that the profile asks for. */
  default boolean isRepeated(Cell cell, Analysis soFar) {
    return true;
  }

  /** Returns what is still open once every cell has been measured. */
  default Stream<OpenQuestion> openQuestions(Analysis soFar) {
    return OpenQuestion.impreciseTimes(soFar);
  }
}
