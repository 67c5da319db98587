package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceCommandsTest {
  private static final String RECORDING = """
      sh-1 [000] .... 5.00: timer_start: timer=a1 function=f expires=1010 [timeout=10]
      sh-1 [000] .... 5.00: timer_start: timer=b2 function=f expires=1100 [timeout=100]
      sh-1 [000] .... 5.04: timer_cancel: timer=a1
      sh-1 [000] .... 5.04: timer_expire_entry: timer=a1 function=f now=1010
      sh-1 [000] .... 5.04: timer_cancel: timer=b2
      sh-1 [000] .... 5.04: timer_cancel: timer=c3
      """;

  @TempDir
  Path folder;

  /** Returns what a command printed, with runs of spaces as one. */
  private static String run(int status, Object... arguments) {
    StringWriter printed = new StringWriter();
    PrintWriter both = new PrintWriter(printed);
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertThat(Main.commandLine().setOut(both).setErr(both).execute(words)).isEqualTo(status);
    return printed.toString().replaceAll(" +", " ");
  }

  @Test
  void anImportSaysWhatItLeftOutAndCanBeInspected() throws IOException {
    Path recording = Files.writeString(folder.resolve("kernel.txt"), RECORDING);
    Path trace = folder.resolve("trace.csv");
    assertThat(run(0, "import", recording, "--out", trace))
        .contains(" 1 fired", " 1 cancelled", " 1 left out: cancels and expiries", "Wrote 3 rows");
    assertThat(trace).hasContent("time,op,id,delay\n0,start,0,10\n0,start,1,100\n10,stop,1,\n");
    assertThat(run(0, "inspect", trace, "--copies", 3))
        .contains(
            "9 rows on 6 ids",
            " 3 fire (50",
            " 6 pending at the peak",
            "10 to 99 3 100",
            "100 to 999 3 0");
  }

  @Test
  void anImportOverwritesNothingAndLeavesNothingWhenRefused() throws IOException {
    Path recording = Files.writeString(folder.resolve("kernel.txt"), RECORDING);
    Path trace = folder.resolve("trace.csv");
    assertThat(run(2, "import", recording, "--out", recording)).contains("already exists");
    assertThat(run(2, "import", recording, "--out", trace, "--copies", 0))
        .contains("choose from 1");
    assertThat(run(2, "import", recording, "--out", trace, "--tick-ns", 5)).contains("hrtimer");
    assertThat(recording).hasContent(RECORDING);
    assertThat(trace).doesNotExist();
  }

  @Test
  void inspectCountsTheRowsThatItMovedOrThatLookCommentedOut() throws IOException {
    Path trace = Files.writeString(folder.resolve("trace.csv"), """
        thread,time,op,id,delay
        #1,494,start,a,250
        main,495,start,b,250
        #1,494,start,c,2000
        main,496,stop,a,
        """);
    assertThat(run(0, "inspect", trace))
        .contains(
            " 1 rows moved into order of time, by at most 1 ticks",
            " 2 rows begin with #",
            " 2 fire");
  }

  @Test
  void aLateStructureFiresWhatWasDueByTheEndAndNothingElse() throws IOException {
    Path trace = Files.writeString(
        folder.resolve("trace.csv"), "time,op,id,deadline\n0,add,a,1001\n0,add,b,1002\n1001,end\n");
    assertThat(run(0, "inspect", trace)).contains(" 1 fire", " 1 are pending at the end");
    assertThat(run(0, "replay", "--structure", "linux-wheel", trace).lines())
        .containsExactly("id,deadline,fired_at", "a,1001,1024");
  }

  @Test
  void keepingPendingTimersWritesAnEndRow() throws IOException {
    Path recording = Files.writeString(
        folder.resolve("kernel.txt"), RECORDING.replace("timer_cancel: timer=b2", "other"));
    Path trace = folder.resolve("trace.csv");
    assertThat(run(0, "import", recording, "--out", trace, "--keep-pending"))
        .contains(" 1 fired", " 1 kept");
    assertThat(trace).hasContent("time,op,id,delay\n0,start,0,10\n0,start,1,100\n10,end,,\n");
  }

  @Test
  void theWidestTraceCanBeInspected() throws IOException {
    Path trace = Files.writeString(
        folder.resolve("trace.csv"), "time,op,id,delay\n0,stop,a\n9223372036854775806,start,a,5\n");
    assertThat(run(0, "inspect", trace))
        .contains(" 1 stay pending for ever", " 1 pending at the peak", "never 1");
  }
}
