package dev.timerbench.harness.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.experiment.services.WheelSize;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.trace.TraceFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwitchAdviceTest {
  private static final int RATE = 100_000;

  /** At that rate, 100 ns a timer is 1% of a core. The caller alone takes 200. */
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      2200 | 700  | 0.01 | 1   | 1    | 0 | Worth changing: on this load ours would save 15% of a core (95% interval
      220  | 230  | 0.01 | 1   | 1    | 0 | Not worth changing: on this load your timers take under 0.5% of a core and 1 MB.
      700  | 600  | 0.01 | 1   | 1    | 0 | Not worth changing: on this load ours would save 1.0% of a core
      1200 | 1700 | 0.01 | 1   | 1    | 0 | Not worth changing: on this load ours would take a further 5.0% of a core
      1200 | 800  | 0.5  | 1   | 1    | 0 | Undecided: on this load ours would save 4.0% of a core
      400  | 400  | 0.01 | 301 | 1    | 0 | and hold 300 MB less.
      400  | 400  | 0.01 | 1   | 0.5  | 0 | Worth changing: on this load yours falls behind, and ours keeps up.
      2200 | 700  | 0.01 | 1   | 1    | 0.1 | Worth changing: on this load ours would save 15%
      2200 | 700  | 0.01 | 1   | 1    | 1 | Not worth changing: on this load yours is within --max-lateness, and ours is past
      """)
  void theDecisionLeads(
      double nowNs,
      double afterNs,
      double spread,
      double nowMb,
      double nowKeptUp,
      double limitMs,
      String expected) {
    ServiceQuery question = new ServiceQuery(
        CurrentService.parse("jdk-executor"),
        Fixtures.planner("services").plan().loads().getFirst(),
        RATE,
        false,
        List.of());
    SwitchAdvice advice = new SwitchAdvice(
        question,
        limitMs == 0 ? Double.POSITIVE_INFINITY : limitMs * 1e6,
        Fixtures.planner("services"));
    List<Cell> race = Experiments.of(advice.plan()).races(advice.plan()).getFirst();
    Analysis analysis = Experiments.analyse(Fixtures.run(
        advice.plan(),
        List.of(
            forks(race.get(0), 1, afterNs, spread, 1, 1, 1.6),
            forks(race.get(1), 4, nowNs, spread, nowMb, nowKeptUp, 0.7),
            forks(race.get(2), 7, 200, 0, 0, 1, 0))));

    StringWriter printed = new StringWriter();
    advice.print(new PrintWriter(printed), analysis);

    assertThat(printed.toString().split("\\R\\R", 2)[0].replaceAll("\\s+", " ")).contains(expected);
    assertThat(advice.snippet(analysis).orElseThrow())
        .contains("<artifactId>structures</artifactId>")
        .endsWith("TimerExecutors.newScheduledThreadPool(1);\n");
  }

  private static Outcome forks(
      Cell cell,
      int firstRace,
      double cpuNs,
      double spread,
      double mb,
      double keptUp,
      double lateMs) {
    return IntStream.range(0, 3)
        .mapToObj(fork -> Outcome.of(
            cell,
            new Replicate(
                firstRace + fork,
                Map.of(
                    "cpu_ns_per_timer", List.of(cpuNs * Math.pow(1 + spread, fork - 1)),
                    "achieved_per_s", List.of(keptUp * RATE),
                    "held_bytes", List.of(mb * 1e6),
                    "late_p99_ns", List.of(lateMs * 1e6))),
            1))
        .reduce(Outcome::and)
        .orElseThrow();
  }

  @Test
  void aRecordingGivesItsBusiestServiceAtItsAverageRate(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("t.csv"), """
        time,op,id,delay,facility
        1900,start,0,50,jdk-timer#1
        1900,start,1,50,netty-wheel-timer#1@64x10ms
        1901,start,2,50,netty-wheel-timer#1@64x10ms
        2000,end,,,
        """);
    TraceFile read = TraceFile.read(file);

    ServiceQuery busiest = ServiceQuery.of(file, read, null, 3, null);
    assertThat(busiest.current().wheel()).isEqualTo(new WheelSize(64, 10));
    assertThat(busiest.ratePerS()).isEqualTo(3);
    assertThat(busiest.notes().getLast()).contains("--facility jdk-timer");
    assertThat(ServiceQuery.of(file, read, null, 1, "Netty-Wheel-Timer").current())
        .isEqualTo(busiest.current());
    assertThat(ServiceQuery.of(file, read, null, 1, "jdk-timer").ratePerS()).isEqualTo(0.5);
  }
}
