package dev.timerbench.workloads.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceReaderTest {
  private static final String HEADER = "time,op,id,delay\n";
  private static final String CLEAN =
      HEADER + "0,start,a,200\n35,reset,a,200\n40,start,b,7\n90,stop,a,\n";
  private static final List<String> OPS =
      List.of("arm 0 200", "wait 35", "arm 0 200", "wait 5", "arm 1 7", "wait 50", "stop 0");

  @TempDir
  Path folder;

  private Trace read(byte[] bytes) throws IOException {
    return Trace.read(Files.write(folder.resolve("t.csv"), bytes));
  }

  private Trace read(String text) throws IOException {
    return read(text.getBytes(StandardCharsets.UTF_8));
  }

  static Stream<String> variants() {
    return Stream.of(
        CLEAN,
        CLEAN.strip(),
        CLEAN.replace(',', ';'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,,,\n \n#note\n# a note, with a comma\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("a,\n", "a\n"),
        CLEAN.replace("200", "200.0"),
        CLEAN.replace("200", "2e+02").replace("35", "3.5E+01"),
        CLEAN.replace("start,a", "start,a\u00A0"),
        CLEAN.replaceAll("(\\w+)", "\"$1\""),
        CLEAN.toUpperCase(Locale.ROOT),
        CLEAN.replace("start", "schedule").replace("reset", "Add").replace("stop", "cancel"),
        CLEAN.replace("stop", "REMOVE"),
        "time,op,id,deadline\n0,start,a,200\n35,reset,a,235\n40,start,b,47\n90,stop,a,\n",
        CLEAN.replace("\n", ",9,9\n").replace("delay,9,9", "delay,deadline,deadline"),
        CLEAN.replaceAll("(.*),(.*),(.*),(.*)", "$3,$1,$2,$4").replaceAll("(?m)^([ab]),", "#$1,"),
        CLEAN.replaceAll("(.*),(.*),(.*),(.*)", "$3,$1,$2,$4").replace("\na,", "\n\"# a\","),
        CLEAN.replaceAll("(?m)^(?=\\d)", "#1,").replace("time", "thread,time"),
        "\uFEFF" + CLEAN,
        "Timers of the 19\" rack, by time\n\"\n\n" + CLEAN,
        CLEAN.replaceAll("(.*),(.*),(.*),(.*)", "$3,\"x,\ty\",$4,$2,$1"),
        CLEAN.replace(",a,", ",\"#a,\n\"\"1\"\"\","));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void aVariantReadsAsTheCleanFile(String text) throws IOException {
    assertThat(Playback.inWords(read(text).ops())).isEqualTo(OPS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "thread,time,op,id,delay\nt1,0,start,a,5\n# t1,3,stop,a,",
        "thread,time,op,id,delay\nt1,0,start,a,5\n##\tt1,3,stop,a,",
        "thread,time,op,id,delay\nt1,0,start,a,5\n#\"t1\",3,stop,a,",
        "time,op,id,delay\n0,start,a,5\n# 3,stop,a,\n#3,stop,a,\n#4,end",
        "op,time,id,delay\nstart,0,a,5\n# stop,3,a,\n#stop,3,a,",
        "id,time,op,delay\na,0,start,5\n# a,3,stop,",
        "delay,time,op,id\n5,0,start,a\n# ,3,stop,a\n#9,3,reset,a"
      })
  void aCommentedOutRowIsSkippedWhateverItsFirstColumn(String text) throws IOException {
    assertThat(Playback.inWords(read(text).ops())).containsExactly("arm 0 5");
  }

  @Test
  void aPastDeadlineIsTheNextTickAndTheLargestIsNever() throws IOException {
    Trace trace = read("""
        time,op,id,deadline
        9,add,a,9
        9,add,b,-99999999999999999999
        9,add,c,18446744073709551615
        """);
    assertThat(IntStream.range(0, 3).mapToLong(trace::deadline))
        .containsExactly(10L, 10L, Trace.NEVER);
  }

  @Test
  void aQuotedIdKeepsItsText() throws IOException {
    assertThat(read(HEADER + "0,stop,\"a,\"\"b\"\"\"").idText(0)).isEqualTo("a,\"b\"");
  }

  @Test
  void utf16IsReadByItsMark() throws IOException {
    assertThat(Playback.inWords(read(CLEAN.getBytes(UTF_16)).ops())).isEqualTo(OPS);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", "no header"),
        arguments("title\ntime,op,id\n", "line 2: the header lacks delay"),
        arguments("time,op,id,delay,ID\n", "line 1: two columns are named id"),
        arguments(HEADER, "line 1: there are no rows"),
        arguments("title\n" + HEADER + "\n1,begin,a,1", "line 4: op is 'begin'; choose from start"),
        arguments(CLEAN + "0,stop,a,", "line 6: time goes backward, from 90 to 0, as if the clock"),
        arguments(CLEAN + "80,end", "line 5: time 90 is after the end, which line 6 puts at 80"),
        arguments(CLEAN + "95,end\n96,stop,a", "line 7: time 96 is after the end, which line 6"),
        arguments(CLEAN + "95,end\n95,end", "line 7: a second end row, after that on line 6"),
        arguments(HEADER + "5,end", "line 1: there are no rows"),
        arguments("time,op,id,deadline\n1,add,a,", "line 2: deadline is empty"),
        arguments("time,op,id,deadline\n900,add,a,200", "line 2: the deadline is before the row"),
        arguments(HEADER + "####,start,a,5", "line 2: time is '####'"),
        arguments(HEADER + "#N/A,#N/A,#N/A,#N/A", "line 2: op is '#N/A'"),
        arguments(HEADER + "-1,stop,a,", "line 2: time is '-1'"),
        arguments(HEADER + "99999999999999999999,stop,a,", "it must be from 0 to"),
        arguments(HEADER + "1.41267E+18,stop,a,", "line 2: time is '1.41267E+18'"),
        arguments(HEADER + "1,start,a,", "line 2: delay is empty"),
        arguments(HEADER + "1,start,a,1.5", "line 2: delay is '1.5'"),
        arguments(HEADER + "1,start,a,60.000", "line 2: delay is '60.000'"),
        arguments(HEADER + "1,start,a,60,000", "line 2: the row has 5 cells"),
        arguments(HEADER + "1,stop," + "x".repeat(1001), "line 2: a trace may have at most 1,000"),
        arguments(CLEAN + "91,stop,a,," + "\"x\ny\",".repeat(70_000), "line 6: a quoted cell"),
        arguments(HEADER + "9999999999999999999,stop,a,", "it must be from 0 to"),
        arguments(HEADER + "1,start,,6", "line 2: id is empty"),
        arguments(CLEAN + "91,stop,\"a,\n92,stop,b,\n", "line 6: a quoted cell is not closed"),
        arguments(CLEAN + "91,stop,\"a" + "\n".repeat(200_000), "line 6: a quoted cell"),
        arguments(
            CLEAN.replace("\n", "\r\n") + "9".repeat(200_000),
            "line 6: the line is longer than 65,536"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void aFaultIsNamedWithItsLine(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("t.csv", message);
  }

  @Test
  void idsInAnotherEncodingAreNotMerged() {
    assertThatThrownBy(() -> read((HEADER + "0,start,é,1\n0,start,è,1\n").getBytes(ISO_8859_1)))
        .hasMessageContainingAll("line 2", "save the file as UTF-8");
  }

  @Test
  void aCutGzipFileIsRefused() throws IOException {
    Path file = folder.resolve("t.csv.gz");
    read(CLEAN).write(file);
    byte[] whole = Files.readAllBytes(file);
    for (int length = 0; length < whole.length; length++) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> Trace.read(file)).hasMessageContaining("cut short");
    }
  }

  @Test
  void manyIdsKeepTheirNumbersAndTexts() throws IOException {
    Trace trace = read(HEADER
        + IntStream.range(0, 20_000)
            .mapToObj(row -> "0,stop,ü" + row % 10_000 + "\n")
            .collect(joining()));
    assertThat(trace.ids()).isEqualTo(10_000);
    for (int row = 0; row < trace.rows(); row++) {
      assertThat(trace.idText(trace.id(row))).isEqualTo("ü" + row % 10_000);
    }
  }

  @Test
  void mangledInputGivesATapeOrOneCleanLine() throws IOException {
    SplittableRandom random = new SplittableRandom(6);
    int accepted = 0;
    for (int round = 0; round < 1000; round++) {
      try {
        Trace trace =
            read(Mangler.mangle(CLEAN + "99,end\n".repeat(round % 2), random)).copies(2);
        assertThat(trace.peakPending()).isBetween(0, trace.ids());
        assertThat(Playback.of(trace.tape(0).tracks().get(0).ops(), delay -> 0).pending)
            .isEmpty();
        accepted++;
      } catch (InputException refusal) {
        assertThat(refusal.getMessage()).doesNotContain("\n", "\r", "null", "Exception");
      }
    }
    assertThat(accepted).isBetween(50, 950);
  }

  /**
   * nginx 1.22.1's timer calls as a reverse proxy, recorded for this project at 1 ms a tick and cut
   * to every fifth id. The counts come from replaying the file on Python's heapq.
   */
  @Test
  void theNginxRecordingHasItsKnownCounts() {
    Trace trace = Trace.read(Path.of("src/test/resources/traces/nginx-proxy.csv.gz"));
    assertThat(trace.rows()).isEqualTo(10_860 + 10_343);
    assertThat(TraceStatistics.of(trace).count(TimerOutcome.STOPPED)).isEqualTo(10_343);
    assertThat(trace.tape(0).lap().expiries()).isEqualTo(517);
    assertThat(trace.peakPending()).isEqualTo(600);
    assertThat(trace.copies(10).peakPending()).isBetween(5400, 6000);
  }
}
