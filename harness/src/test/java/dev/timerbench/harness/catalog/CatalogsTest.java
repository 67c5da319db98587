package dev.timerbench.harness.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.TimerQueue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatalogsTest {
  static Stream<String> builtIn() {
    return Catalogs.with(List.of()).catalog().types().stream().map(StructureType::name);
  }

  @ParameterizedTest
  @MethodSource("builtIn")
  void eachRivalGetsWorkingClassesOfItsOwn(String name) {
    TimerQueue queue = Catalogs.copy(name, List.of()).create(4, 100);
    queue.start(1, 5);

    assertThat(queue.getClass())
        .isNotSameAs(Catalogs.copy(name, List.of()).create(4, 100).getClass());
    assertThat(queue.advance(1000, id -> {})).isEqualTo(1);
  }

  @Test
  void aPluginsOwnBuildOfOneOfOurClassesIsTheOneThatRuns(@TempDir Path folder) throws Exception {
    String name = "dev.timerbench.structures.core.Ticks";
    Path source = Files.writeString(
        folder.resolve("Ticks.java"),
        "package dev.timerbench.structures.core; public enum Ticks { MINE }");
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString());

    try (StructureLoader loader = new StructureLoader(folder.toUri().toURL())) {
      assertThat(loader.loadClass(name).isEnum()).isTrue();
      assertThat(loader.loadClass(TimerQueue.class.getName())).isSameAs(TimerQueue.class);
    }
  }
}
