package dev.timerbench.harness.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.plan.Cell;
import dev.timerbench.harness.profile.Planner;
import dev.timerbench.harness.run.MadeUpRaces;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gates of 10% between made-up runs. */
class GateTest {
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
    assertThat(gate(cell -> 13, 0.05).worse()).extracting(Gate.Part::name).contains("all cells");
  }

  @Test
  void namesTheOneCellThatIsSlower() {
    Gate gate =
        gate(cell -> cell.structure().equals(HEAP) && cell.point().timers() == 10 ? 13 : 10, 0.01);

    assertThat(gate.worse())
        .extracting(Gate.Part::name)
        .containsExactly("binary-heap on expiry at timers=10");
  }

  @Test
  void failsRunsThatAreTooCoarseToTell() {
    Gate gate = gate(cell -> 10, 0.4);

    assertThat(gate.worse()).isEmpty();
    assertThat(gate.tooCoarse()).isNotEmpty();
  }

  @Test
  void failsACellThatLostItsTime() {
    assertThat(gate(cell -> cell.structure().equals(HEAP) ? 1e6 : 10, 0.01).lost())
        .hasSize(6);
  }

  private Gate gate(ToDoubleFunction<Cell> later, double noise) {
    Planner planner = MadeUpRaces.planner(HEAP, "go-heap");
    return Gate.of(
        Change.between(
            new MadeUpRaces(cell -> 10, noise, 1).complete(planner, folder),
            new MadeUpRaces(later, noise, 2).complete(planner, folder)),
        List.of(),
        0.1);
  }
}
