package dev.timerbench.harness.explain;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.structures.Structures;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.ReplayInput;
import dev.timerbench.workloads.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NarrationTest {
  @TempDir
  Path folder;

  @ParameterizedTest
  @EnumSource(Example.class)
  void everyExampleFollowsTimerAFromItsStartToItsFiring(Example example) throws IOException {
    assertThat(told(example.spec, example.trace(), TimeStyle.TICKS))
        .containsPattern("A starts.* A (goes|sifts).* A fires");
  }

  @Test
  void thePapersTimerCascadesAsPrinted() throws IOException {
    Example papers = Example.HIERARCHICAL_WHEEL;
    assertThat(told(papers.spec, papers.trace(), TimeStyle.CALENDAR))
        .containsSubsequence(
            "due at 11:15:15",
            "goes to slot 11 of the hour wheel, which comes up at 11:00:00",
            "cascades from slot 11 of the hour wheel to slot 15 of the minute wheel",
            "to slot 15 of the second wheel",
            "A fires on time");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      BINARY_HEAP    | F sifts up to the root. B moves from the root to position 2.
      GO_HEAP        | D's zombie is swept out. E's zombie is swept out. F's zombie is swept out.
      HASHED_WHEEL   | C fires on time. A is due in a later turn, so the hand passes it.
      LINUX_WHEEL    | slot 13 of level 1, which comes up at tick 104, so its deadline is rounded up by 4 ticks
      RED_BLACK_TREE | B turns black. B moves in a rotation from the left of A to the root.
      """)
  void anExampleShowsWhatItIsFor(Example example, String words) throws IOException {
    assertThat(told(example.spec, example.trace(), TimeStyle.TICKS)).contains(words);
  }

  @Test
  void aRestartedIdIsToldApartFromItsZombie() throws IOException {
    String trace =
        "time,op,id,delay\n0,start,A,10\n0,start,B,20\n0,start,C,30\n0,stop,B,\n0,start,B,20\n";
    assertThat(told("go-heap", trace, TimeStyle.TICKS))
        .containsSubsequence(
            "flagged as a zombie", "B goes to position 3", "B's zombie is", "B fires on time");
  }

  @Test
  void optionsChangeWhatIsSaid() throws IOException {
    assertThat(
            told("hashed-wheel:slots=8,sorted=true", Example.HASHED_WHEEL.trace(), TimeStyle.TICKS))
        .contains("B fires on time. C is due in a later turn, so the hand passes it. D starts");
    assertThat(told(
            "red-black-tree:lazy=5",
            "time,op,id,delay\n0,start,A,10\n1,reset,A,11\n",
            TimeStyle.TICKS))
        .contains("A keeps its old deadline", "A fires 2 ticks early");
  }

  @Test
  void aLongTraceIsRefused() {
    assertThatThrownBy(() -> told(
            "binary-heap", "time,op,id,delay\n" + "0,start,A,1\n".repeat(201), TimeStyle.TICKS))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("up to 200 steps");
  }

  private String told(String spec, String rows, TimeStyle style) throws IOException {
    ReplayInput trace =
        Trace.read(Files.writeString(folder.resolve("trace.csv"), rows)).replayInput();
    return TraceStepper.play(Structures.catalog().parse(spec), trace).stream()
        .flatMap(step -> new Narration(step, trace.idTexts(), style).remarks().stream())
        .map(Narration.Remark::text)
        .collect(joining(" "));
  }
}
