package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.experiment.paper.cells.PaperCase;
import dev.timerbench.harness.experiment.paper.cells.Routine;
import dev.timerbench.harness.experiment.paper.cells.Scheme;
import dev.timerbench.harness.experiment.paper.cells.Study;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.RunFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares saved runs whose times are known. */
class CompareCommandTest {
  private static final Path SERVICES = Path.of("src/test/resources/format-1/services");
  private static final Plan PLAN = Fixtures.planner("quick")
      .structures(List.of("binary-heap", "go-heap"))
      .workloads(List.of("expiry"))
      .axis(WorkloadAxis.TIMERS, List.of(100))
      .plan();

  @TempDir
  Path folder;

  @Test
  void givesEachCellsRatioAndTheirGeometricMean() throws IOException {
    Invocation result = Invocation.of("compare", save(10, 20), save(12, 10));

    assertThat(result.status()).isZero();
    assertThat(result.out().replaceAll("\\s+", " "))
        .contains(
            "binary-heap 10 ns 12 ns 1.20× 1.17 to 1.23 slower",
            "go-heap 20 ns 10 ns 0.500× 0.489 to 0.511 faster",
            "B takes 0.775× (0.757 to 0.792) as long as A");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      10.5 | 0 | Passed
      11   | 1 | too coarse to judge 10%
      12   | 1 | slower by more than 10%: binary-heap: 1.20×
      """)
  void aGateFailsUnlessEveryStructureIsShownWithinIt(double later, int status, String message)
      throws IOException {
    Invocation result =
        Invocation.of("compare", save(10, 20), save(later, 20), "--fail-above", "10%");

    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).containsIgnoringWhitespaces(message);
  }

  @Test
  void servicesAreComparedByTheirCpuPerTimer() throws IOException {
    Files.writeString(
        folder.resolve("run.json"),
        Files.readString(SERVICES.resolve("run.json"))
            .replaceAll("(\"cpu-ns\" : [1-9]\\d*)", "$10"));

    assertThat(Invocation.of("compare", SERVICES, folder).out())
        .contains("CPU per timer", "B takes 10.0×", "share_of_a_core from");
  }

  @Test
  void aSlowerRoutineFailsTheGateOfTheTables() throws IOException {
    Cell cell = new PaperCase(Study.ROUTINE_TIMES, Scheme.HEAP, 64).cell();
    List<Path> runs = new ArrayList<>();
    for (double startNs : new double[] {10, 20}) {
      Outcome fork = Fixtures.outcome(
          cell, 1, Map.of(TurnMetric.NS_PER_EVENT, 5.0, Routine.START.time(), startNs));
      runs.add(Files.createTempDirectory(folder, "tables"));
      RunFile.write(
          runs.getLast(),
          Fixtures.run(Fixtures.planner("tables").plan(), List.of(fork.and(fork).and(fork))));
    }

    Invocation result = Invocation.of("compare", runs.get(0), runs.get(1), "--fail-above", "10");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .containsSubsequence("Passed", "START, time per call", "Failed: slower");
  }

  @Test
  void aPartialRunIsNamed() throws IOException {
    List<Outcome> oneOfTwo = RunFile.read(save(10, 20)).outcomes().subList(0, 1);
    RunFile.write(folder, Fixtures.run(PLAN, oneOfTwo));

    assertThat(Invocation.of("compare", save(10, 20), folder).out())
        .contains("B: This run is partial: 1 cell not measured");
  }

  @Test
  void runsOfDifferentExperimentsAreRefused() throws IOException {
    assertThat(Invocation.of("compare", SERVICES, save(1, 1)).err())
        .contains("one run measures services and the other tape");
  }

  /** Saves a run in which each time varies by 1% over three forks. */
  private Path save(double heapNs, double goNs) throws IOException {
    Path run = Files.createTempDirectory(folder, "run");
    WorkloadPoint point = PLAN.points().get(0);
    RunFile.write(
        run,
        Fixtures.run(
            PLAN,
            List.of(
                Fixtures.timed(point.cell("binary-heap"), 1, heapNs / 1.01, heapNs, heapNs * 1.01),
                Fixtures.timed(point.cell("go-heap"), 1, goNs / 1.01, goNs, goNs * 1.01))));
    return run;
  }
}
