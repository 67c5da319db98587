package dev.timerbench.harness.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.experiment.tape.MadeUpRaces;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gates of 10% between made-up runs. */
class RegressionGateTest {
  private static final String HEAP = "binary-heap";

  @TempDir
  Path folder;

  @Test
  void passesARunThatIsNoSlower() {
    assertThat(gate(cell -> 10, 0.01).passes()).isTrue();
    assertThat(gate(cell -> 7, 0.01).passes()).isTrue();
  }

  @Test
  void failsARunThatIsSlowerThroughout() {
    assertThat(gate(cell -> 13, 0.05).worse())
        .extracting(RegressionGate.Part::name)
        .contains("all cells");
  }

  @Test
  void namesTheOneCellThatIsSlower() {
    RegressionGate gate =
        gate(cell -> cell.structure().equals(HEAP) && cell.point().timers() == 10 ? 13 : 10, 0.01);

    assertThat(gate.worse())
        .extracting(RegressionGate.Part::name)
        .containsExactly("binary-heap on expiry at timers=10");
  }

  @Test
  void failsRunsThatAreTooCoarseToTell() {
    RegressionGate gate = gate(cell -> 10, 0.4);

    assertThat(gate.worse()).isEmpty();
    assertThat(gate.tooCoarse()).isNotEmpty();
  }

  @Test
  void failsACellThatLostItsTime() {
    assertThat(gate(cell -> cell.structure().equals(HEAP) ? 1e6 : 10, 0.01).lost())
        .hasSize(6);
  }

  private RegressionGate gate(ToDoubleFunction<Cell> later, double noise) {
    Planner planner = MadeUpRaces.planner(HEAP, "go-heap");
    return RegressionGate.of(
        CellChange.between(
            new MadeUpRaces(cell -> 10, noise, 1).complete(planner, folder),
            new MadeUpRaces(later, noise, 2).complete(planner, folder)),
        List.of(),
        0.1);
  }
}
