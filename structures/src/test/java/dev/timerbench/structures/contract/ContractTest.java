package dev.timerbench.structures.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ContractTest {
  private static final Catalog CATALOG = Structures.catalog();
  private static final HangTimeout MAX_EARLY_WAKEUPS = new HangTimeout(Duration.ofSeconds(60));

  static Stream<String> specs() {
    return Stream.concat(
        CATALOG.types().stream().map(StructureType::name),
        Stream.of(
            "sorted-list:search=tail",
            "go-heap:shards=3",
            "go-heap:reuse=true",
            "hashed-wheel:slots=1",
            "hashed-wheel:slots=8,sorted=true",
            "hashed-wheel:slots=16384",
            "hierarchical-wheel:levels=60x60x24x100",
            "hierarchical-wheel:levels=64x64x64x64",
            "hierarchical-wheel:levels=2x3x5",
            "hierarchical-wheel:levels=100",
            "red-black-tree:slack=50",
            "red-black-tree:lazy=300",
            "red-black-tree:slack=7,lazy=20"));
  }

  @ParameterizedTest
  @MethodSource("specs")
  void everyStructureKeepsTheContract(String name) {
    Spec spec = CATALOG.parse(name);
    assertThat(Contract.firstFailure(spec, Contract.scenarios(spec, 1), MAX_EARLY_WAKEUPS))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "early, fired early",
    "late, has to fire by",
    "loses_a_timer, should have fired by",
    "ignores_stop, returned true",
    "oversleeps, nextWakeup was",
    "truncates, fired early",
    "unordered, out of the declared order",
    "swallows, swallowed a callback's exception",
    "goes_back, should have thrown",
    "throws, threw java.lang.IllegalArgumentException: no"
  })
  void catchesABrokenStructureWithAShortScenario(String fault, String symptom) {
    Spec spec = faulty(fault);
    Contract.Failure failure = Contract.firstFailure(
            spec, Contract.scenarios(spec, 1), MAX_EARLY_WAKEUPS)
        .orElseThrow();
    assertThat(failure.fault()).contains(symptom);
    assertThat(failure.scenario().steps())
        .hasSizeLessThanOrEqualTo(fault.equals("loses_a_timer") ? 50 : 3);
  }

  @Test
  void givesUpOnAStructureThatHangs() {
    Spec spec = faulty("hangs");
    assertThat(Contract.firstFailure(
            spec, Contract.scenarios(spec, 1), new HangTimeout(Duration.ofMillis(200))))
        .hasValueSatisfying(failure -> {
          assertThat(failure.fault()).contains("no answer");
          assertThat(failure.scenario().steps()).hasSizeLessThanOrEqualTo(1);
        });
  }

  private static Spec faulty(String fault) {
    return CATALOG.with(List.of(new FaultyQueue.Type())).parse("faulty:fault=" + fault);
  }
}
