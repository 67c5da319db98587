package dev.timerbench.workloads.trace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Tape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceTest {
  @TempDir
  Path folder;

  private Trace trace(String rows) throws IOException {
    return Trace.read(Files.writeString(folder.resolve("t.csv"), "time,op,id,delay\n" + rows));
  }

  @Test
  void opsKeepAbsoluteTimesAndSaturateDeadlines() throws IOException {
    Trace trace =
        trace("100,start,a,0\n100,reset,b,-5\n130,stop,a,\n130,start,b,18446744073709551615\n");
    assertThat(Playback.inWords(trace.ops()))
        .containsExactly(
            "wait 100", "arm 0 1", "arm 1 1", "wait 30", "stop 0", "arm 1 " + (Trace.NEVER - 130));
  }

  @Test
  void aTimerDueAtARowsTimeFiresBeforeTheRow() throws IOException {
    TraceStatistics statistics = TraceStatistics.of(
        trace("0,start,a,5\n0,start,b,6\n0,start,c,6\n5,stop,a,\n5,stop,b,\n5,reset,c,100\n"));
    assertThat(Arrays.stream(TimerOutcome.values()).map(statistics::count))
        .containsExactly(2, 1, 1, 0);
    assertThat(statistics.idleStops()).isEqualTo(1);
  }

  @Test
  void periodsWithoutRowsShowWhatIsStillPending() throws IOException {
    TraceStatistics statistics =
        TraceStatistics.of(trace("0,start,a,15\n0,start,b,20\n0,start,c,35\n40,stop,z,\n"));
    assertThat(statistics.peaks(10)).containsExactly(3, 3, 1, 1, 0);
  }

  @Test
  void aLapIsRebasedAndStopsWhatNeverFires() throws IOException {
    Tape tape = trace("1700000000000,start,a,70\n1700000000010,start,b,5000000000000000\n")
        .tape(3);
    assertThat(Playback.inWords(tape.tracks().get(0).ops()))
        .containsExactly("arm 0 70", "wait 10", "arm 1 never", "wait 75", "stop 1");
    assertThat(tape.lap().expiries()).isEqualTo(1);
    assertThat(tape.lap().events()).isEqualTo(4);
    assertThat(tape.longestDelay()).isEqualTo(70);
  }

  @Test
  void whatIsPendingAtTheEndIsRemovedThenAndWhatWasDueMayStillFire() throws IOException {
    Trace trace = trace("0,start,a,70\n0,start,b,71\n70,end\n");
    assertThat(Arrays.stream(TimerOutcome.values()).map(TraceStatistics.of(trace)::count))
        .containsExactly(1, 0, 0, 1);
    assertThat(Playback.inWords(trace.ops()))
        .containsExactly("arm 0 70", "arm 1 71", "wait 70", "stop 1");
    Tape tape = trace.tape(3);
    assertThat(Playback.inWords(tape.tracks().get(0).ops()))
        .containsExactly("arm 0 70", "arm 1 71", "wait 70", "stop 1", "wait 15");
    assertThat(tape.lap().expiries()).isEqualTo(1);
    assertThat(tape.lap().events()).isEqualTo(4);
  }

  @Test
  void aRowUpToTheEndMayBeWrittenAfterIt() throws IOException {
    TraceStatistics statistics =
        TraceStatistics.of(trace("0,start,a,99\n0,start,b,99\n70,end,,\n69,stop,a\n70,stop,b"));
    assertThat(statistics.count(TimerOutcome.STOPPED)).isEqualTo(2);
  }

  @Test
  void theEndSurvivesCopyingThinningAndWriting() throws IOException {
    Trace trace = trace("0,start,a,101\n0,start,b,100\n100,end\n");
    Trace copies = trace.copies(5);
    TraceStatistics statistics = TraceStatistics.of(copies);
    assertThat(Arrays.stream(TimerOutcome.values()).map(statistics::count))
        .containsExactly(5, 0, 0, 5);
    assertThat(statistics.idleStops()).isZero();
    assertThat(Playback.of(copies.tape(0).tracks().get(0).ops(), delay -> 0).fired)
        .isEqualTo(5);
    assertThat(TraceStatistics.of(copies.thinned(2)).count(TimerOutcome.LEFT_PENDING))
        .isEqualTo(5);

    Path file = folder.resolve("out.csv");
    trace.copies(2).write(file);
    assertThat(file).content().endsWith("5,start,3,100\n100,stop,0,\n105,end,,\n");
  }

  @Test
  void aLapReusesIdsThatTheTraceDoesNot() throws IOException {
    Trace trace = trace(IntStream.range(0, 20_000)
        .mapToObj(i ->
            i + ",start,request-" + i + ",700\n" + i + ",stop,request-" + (i / 2 * 2 - 9) + ",\n")
        .collect(joining()));
    Tape tape = trace.tape(0);
    assertThat(tape.ids()).isBetween(trace.peakPending(), trace.peakPending() * 3 / 2);
    assertThat(Playback.of(tape.tracks().get(0).ops(), delay -> delay / 7 + 2).fired)
        .isEqualTo(tape.lap().expiries());
  }

  @Test
  void tooLongASpanCannotBeMeasured() throws IOException {
    Trace trace = trace("0,start,a,1\n" + ((1L << 50) + 1) + ",stop,a,\n");
    assertThatThrownBy(() -> trace.tape(0))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("at most 2^50");
  }

  @Test
  void randomTracesAgreeWithAPlainPlayback() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 200; round++) {
      StringBuilder rows = new StringBuilder();
      long time = random.nextInt(1000);
      for (int row = 0; row < 60; row++) {
        time += random.nextInt(4);
        rows.append(time + (random.nextInt(3) == 0 ? ",stop," : ",start,") + random.nextInt(12))
            .append("," + random.nextInt(-2, 60) + "\n");
      }
      boolean ends = random.nextBoolean();
      rows.append(ends ? time + random.nextInt(20) + ",end" : "");
      Trace trace = trace(rows.toString()).copies(1 + round % 3).thinned(1 + round % 2);
      Tape tape = trace.tape(4);
      Playback exact = Playback.of(tape.tracks().get(0).ops(), delay -> 0);
      assertThat(tape.lap().expiries()).isEqualTo(exact.fired);
      assertThat(tape.lap().events())
          .isEqualTo(trace.rows() + trace.pendingAtEnd().cardinality() + exact.fired);
      assertThat(trace.peakPending()).isEqualTo(exact.peak);
      TraceStatistics statistics = TraceStatistics.of(trace);
      assertThat(
              statistics.count(TimerOutcome.STOPPED) + statistics.count(TimerOutcome.LEFT_PENDING))
          .isEqualTo(exact.stopped);
      LongUnaryOperator latest = delay -> delay / 7 + 2 + 4;
      Playback late = Playback.of(tape.tracks().get(0).ops(), latest);
      Playback withItsOwnIds = Playback.of(trace.ops(), latest);
      assertThat(late.pending).isEmpty();
      assertThat(late.stopped).isEqualTo(withItsOwnIds.stopped);
      assertThat(late.fired).isEqualTo(withItsOwnIds.fired + withItsOwnIds.pending.size());
    }
  }

  @Test
  void copiesAreStaggeredAndDistinct() throws IOException {
    Trace copies = trace("0,start,a,500\n200,stop,a,\n").copies(2);
    assertThat(Playback.inWords(copies.ops()))
        .containsExactly(
            "arm 0 500", "wait 10", "arm 1 500", "wait 190", "stop 0", "wait 10", "stop 1");
    assertThat(copies.idText(1)).isEqualTo("a#2");
    assertThatThrownBy(() -> copies.copies(Integer.MAX_VALUE))
        .hasMessageContaining("1 to 3000000, since a trace may have at most 12,000,000 rows");
  }

  @Test
  void thinningKeepsEveryNthId() throws IOException {
    Trace thin = trace("0,start,a,5\n0,start,b,6\n0,start,c,7\n1,stop,c,\n").thinned(2);
    assertThat(Playback.inWords(thin.ops()))
        .containsExactly("arm 0 5", "arm 1 7", "wait 1", "stop 1");
    assertThat(thin.idText(1)).isEqualTo("c");
  }

  @Test
  void idsAreOrderedByValueAndThenByText() throws IOException {
    Trace trace = trace(Stream.of("b", "10", "18446744073709551616", "9", "-3", "1a", "09")
        .map(id -> "0,stop," + id + "\n")
        .collect(joining()));
    assertThat(IntStream.range(0, trace.ids())
            .boxed()
            .sorted(trace.replayInput().idOrder())
            .map(trace::idText))
        .containsExactly("-3", "09", "9", "10", "18446744073709551616", "1a", "b");
  }

  @Test
  void writingNumbersTheIdsAndNeverOverwrites() throws IOException {
    Trace trace = trace("3,start,=1+1,5\n4,start,=1+1,5\n6,stop,@x,\n");
    Path file = folder.resolve("out.csv");
    trace.write(file);
    assertThatThrownBy(() -> trace.copies(2).write(file)).hasMessageContaining("in the way");
    assertThat(file).hasContent("time,op,id,delay\n3,start,0,5\n4,reset,0,5\n6,stop,1,\n");

    trace.write(folder.resolve("out.csv.gz"));
    assertThat(Playback.inWords(Trace.read(folder.resolve("out.csv.gz")).ops()))
        .isEqualTo(Playback.inWords(trace.ops()));
  }
}
