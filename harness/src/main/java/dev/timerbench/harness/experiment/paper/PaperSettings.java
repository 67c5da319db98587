package dev.timerbench.harness.experiment.paper;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Study;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A profile's {@code [tables]} table.
 *
 * @param countsOnly whether to leave out times and memory, so that every run gives the same page
 */
public record PaperSettings(boolean countsOnly) {
  static PaperSettings of(Plan plan) {
    return plan.experiment().settingsAs(PaperSettings.class);
  }

  Stream<PaperCase> cases() {
    return Arrays.stream(Study.values())
        .filter(study -> study.isCounted() || !countsOnly)
        .flatMap(Study::cases);
  }
}
