package dev.timerbench.harness.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.plan.Catalogs;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.TimerQueue;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RivalLoaderTest {
  static Stream<String> builtIn() {
    return Catalogs.with(List.of()).types().stream().map(StructureType::name);
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void eachRivalGetsWorkingClassesOfItsOwn(String name) {
    ClassLoader loader = new RivalLoader();

    TimerQueue queue = Catalogs.copy(name, List.of(), loader).create(4, 100);
    queue.start(1, 5);

    assertThat(queue.getClass().getClassLoader()).isSameAs(loader);
    assertThat(queue.advance(1000, id -> {})).isEqualTo(1);
  }
}
