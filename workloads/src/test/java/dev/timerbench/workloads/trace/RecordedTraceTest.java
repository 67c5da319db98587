package dev.timerbench.workloads.trace;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.timerbench.workloads.trace.Facilities.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordedTraceTest {
  private static final String HEADER = "time,op,id,delay,facility\n";
  private static final String ROWS = HEADER + """
      10,start,0,500,jdk-executor#1
      # recorder: lost 3 calls, or so
      11,start,1,5,jdk-executor#2
      12,start,2,500,jdk-executor-removing#1
      20,stop,0,,jdk-executor#1
      """;

  @TempDir
  Path folder;

  private TraceFile read(String text) throws IOException {
    return TraceFile.read(Files.writeString(folder.resolve("t.csv"), text));
  }

  @Test
  void aFacilityOrAnInstanceCanBePicked() throws IOException {
    TraceFile read = read(ROWS + "100,end,,,\n");

    assertThat(read.notes()).containsExactly("lost 3 calls, or so");
    assertThat(read.duration()).isEqualTo(100);
    assertThat(read.facilities().all())
        .containsExactly(new Part("jdk-executor", 2), new Part("jdk-executor-removing", 1));
    assertThat(read.traceOf("JDK-Executor").rows()).isEqualTo(3);
    assertThat(read.traceOf("jdk-executor#2").idText(0)).isEqualTo("1");
    assertThatThrownBy(() -> read.traceOf("jdk"))
        .hasMessageContaining("choose from jdk-executor, jdk-executor-removing");
  }

  @Test
  void facilitiesFollowTheirIdsWhenRowsAreSorted() throws IOException {
    TraceFile read =
        read(HEADER + "100,start,x,5,a\n103,start,y,5,a\n102,start,z,5,b\n110,stop,y,,a\n");

    assertThat(read.traceOf("b").idText(0)).isEqualTo("z");
    assertThat(read.isRecording()).isFalse();
    assertThat(read.trace().hasEnd()).isFalse();
  }

  @Test
  void aRecordingThatIsCutAnywhereInItsLastRowEndsAtTheRowBefore() throws IOException {
    String last = "25,start,3,7000,netty-wheel-timer#1@512x100ms";
    for (int length = 0; length < last.length(); length++) {
      TraceFile read = read(ROWS + last.substring(0, length));
      assertThat(read.trace().rows()).isEqualTo(4);
      assertThat(read.trace().end()).isEqualTo(20);
      assertThat(read.notes().getLast()).contains("all after 20 ms is lost");
    }
  }

  @Test
  void aBadRowInsideARecordingIsRefused() {
    assertThatThrownBy(() -> read(ROWS + "25,sta\n30,end,,,\n")).hasMessageContaining("line 7");
  }

  @Test
  void aColumnOfThatNameWithAValueForEachRowIsAnExtraOne() throws IOException {
    TraceFile read = read(HEADER
        + IntStream.range(0, 11_000)
            .mapToObj(i -> i + ",start," + i + ",5,f" + i)
            .collect(joining("\n")));

    assertThat(read.trace().rows()).isEqualTo(11_000);
    assertThat(read.facilities().all()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aNamedTraceIsAWholeRecordingOfUnderAMegabyte(NamedTrace named) throws IOException {
    Path name = Path.of(named.toString());
    TraceFile read = TraceFile.read(name);

    assertThat(read.isRecording()).isTrue();
    assertThat(read.notes()).isEmpty();
    try (InputStream stored = NamedTrace.open(name)) {
      assertThat(stored.readAllBytes()).hasSizeLessThan(1_000_000);
    }
  }

  @Test
  void timersThatArePendingAtTheEndTakeTheFatesOfThoseBefore() {
    // A timer starts on each tick. One in four fires after 400 ticks, and the rest stop after 300.
    Trace.Builder rows = new Trace.Builder();
    for (int tick = 0; tick < 1000; tick++) {
      rows.arm(tick, tick, 400);
      if (tick >= 300 && tick % 4 != 0) {
        rows.stop(tick, tick - 300);
      }
    }
    rows.endAt(1000);

    double[] lives = TimerLives.sample(
            rows.build(1000, Integer::toString), 5000, new SplittableRandom(1))
        .lives();

    double[] stopped = Arrays.stream(lives).filter(Double::isFinite).toArray();
    assertThat(stopped.length / 5000.0).isCloseTo(0.75, within(0.02));
    assertThat(Arrays.stream(stopped)).allMatch(life -> Math.abs(life - 300) <= 1);
  }

  @Test
  void aBurstOfDayLongTimersIsNotTakenToPileUpForADay() {
    Trace.Builder rows = new Trace.Builder();
    IntStream.range(0, 100).forEach(id -> rows.arm(0, id, 86_400_000));
    rows.endAt(30_000);

    assertThat(TimerLives.sample(rows.build(100, Integer::toString), 10, new SplittableRandom(1))
            .delays())
        .containsOnly(60_000);
  }

  @Test
  void aTimerThatIsStoppedBeforeTheNextStartsLivesForNoTime() {
    Trace.Builder rows = new Trace.Builder();
    for (int id = 0; id < 100; id++) {
      rows.arm(id / 10, id, 5000);
      rows.stop(id / 10, id);
    }

    assertThat(TimerLives.sample(rows.build(100, Integer::toString), 50, new SplittableRandom(1))
            .lives())
        .containsOnly(0);
  }

  @Test
  void startsThatAreMicrosecondsApartAreOneBurst() throws IOException {
    TraceFile read = read("""
      time,op,id,delay,facility,micros
      1,start,0,9,jdk-timer#1,995
      2,start,1,9,jdk-timer#1,3
      2,start,2,9,jdk-timer#1,4
      2,stop,2,,jdk-timer#1,
      2,start,3,9,jdk-timer#1,500
      """);

    assertThat(read.facilities().burstSize("jdk-timer")).hasValue(2);
    assertThat(read(ROWS).facilities().burstSize(null)).isEmpty();
  }
}
