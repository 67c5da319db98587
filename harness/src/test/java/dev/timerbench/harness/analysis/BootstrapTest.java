package dev.timerbench.harness.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BootstrapTest {
  @ParameterizedTest
  @CsvSource({"1, 0.05", "1, 0.2", "3, 0.05", "3, 0.2"})
  void intervalsCoverTheTruthWhenOnlyForksVary(int forks, double deviation) {
    Random random = new Random(1);
    IntFunction<List<List<Double>>> cell = count -> Stream.generate(
            () -> Collections.nCopies(3, 100 * Math.exp(deviation * random.nextGaussian())))
        .limit(count)
        .toList();
    Bootstrap bootstrap =
        new Bootstrap(Stream.generate(() -> cell.apply(2)).limit(150).toList(), 0.1);
    long covered = Stream.generate(() -> bootstrap.estimate(cell.apply(forks)))
        .limit(400)
        .filter(estimate -> estimate.low() <= 100 && 100 <= estimate.high())
        .count();
    assertThat(covered).isBetween(360L, 396L);
  }

  @Test
  void aLoneForkWithSteadySamplesStillGetsAWideInterval() {
    List<List<Double>> lone = List.of(List.of(100.0, 100.0, 100.0));
    assertThat(new Bootstrap(List.of(lone), 0.1).estimate(lone).high()).isGreaterThan(115);
  }
}
