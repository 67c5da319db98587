package dev.timerbench.workloads.kernel;

import static dev.timerbench.workloads.kernel.KernelClock.HRTIMER;
import static dev.timerbench.workloads.kernel.KernelClock.TIMER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.Mangler;
import dev.timerbench.workloads.trace.Playback;
import dev.timerbench.workloads.trace.TimerOutcome;
import dev.timerbench.workloads.trace.Trace;
import dev.timerbench.workloads.trace.TraceStatistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RecordingTest {
  /** One timer that fires, with another's start and cancel around its cancel and expiry. */
  private static final String WHEEL = """
      %1$s timer_start: timer=a1 function=f [mod] expires=1010 [timeout=10] cpu=0 idx=1 flags=D|P
      %1$s timer_start: timer=b2 function=timeout expires=1100 [timeout=100] bucket_expiry=1104 flags=
      %2$s timer_cancel: timer=a1
      %2$s timer_cancel: timer=b2
      %2$s timer_expire_entry: timer=a1 function=f now=1010 baseclk=1010
      """;

  private static final String HIGH = """
      %1$s hrtimer_start: hrtimer=a1 function=f expires=7040000000 softexpires=7039000000 mode=ABS
      %1$s hrtimer_start: hrtimer=b2 function=f expires=7400000000 softexpires=7400000000 mode=0x0
      %2$s hrtimer_cancel: hrtimer=a1
      %2$s hrtimer_cancel: hrtimer=b2
      %2$s hrtimer_expire_entry: hrtimer=a1 now=7040000000 function=f/0x0
      """;

  private static final String BABELTRACE = """
      [23:59:59.980000000] (+?.?????????) box timer_hrtimer_start: { cpu_id = 0 }, { hrtimer = 0xA1, expires = 7040000000, softexpires = 1 }
      [23:59:59.980000000] (+0.000000000) box hrtimer_start: { cpu_id = 0 }, { hrtimer = 18446612132819818688, expires = 7400000000 }
      [00:00:00.020000000] (+0.040000000) box hrtimer_cancel: { cpu_id = 0 }, { hrtimer = 18446612132819818688 }
      [00:00:00.020000000] (+0.000000000) box hrtimer_expire_entry: { cpu_id = 0 }, { hrtimer = 161, now = 7040000000 }
      """;

  private static final List<String> WHEEL_OPS =
      List.of("arm 0 10", "arm 1 100", "wait 10", "stop 1");
  private static final List<String> HIGH_OPS =
      List.of("arm 0 40000000", "arm 1 400000000", "wait 40000000", "stop 1");

  @TempDir
  Path folder;

  private Recording read(String text) throws IOException {
    return Recording.read(Files.writeString(folder.resolve("k.txt"), text));
  }

  /** Takes lines that begin with their time in seconds. */
  private ImportResult convert(KernelClock clock, String lines) throws IOException {
    return read(lines.replaceAll("(?m)^(\\S+) ", "sh-1 [000] .... $1: ")).toTrace(clock, 1, false);
  }

  private static List<String> ops(ImportResult imported) {
    return Playback.inWords(imported.trace().ops());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      Web Content-27 [003] d.h. %s:          | 5.000000   | 5.040000   | ''
      a: 1.5: b-27 (  27) [003] dNh1..2 %s:  | 5.000000   | 5.040000   | ''
      x timer_start: -27 [003] d.h. %s:      | 5.000000   | 5.040000   | ''
      my.dat: <idle>-0 [003]%s:              | 5000000000 | 5040000000 | ''
      kworker/0:1 27 [003] %s:               | 5.000000   | 5.040000   | '  timer:'
      <idle>-0 3d.h1 %s:                     | '1000us '  | 41000us+   | ''
      """)
  void everyTracersLinesGiveTheSameTrace(String lead, String first, String second, String group)
      throws IOException {
    String text = (WHEEL + HIGH)
        .formatted(lead.formatted(first), lead.formatted(second))
        .replaceAll(" ((hr)?timer_\\w+:) (?=(hr)?timer=)", " " + group + "$1    ");
    List<String> lines = text.lines().toList();
    assertThat(ops(read(String.join("\n", lines.subList(0, 5))).toTrace(TIMER, 1, false)))
        .isEqualTo(WHEEL_OPS);
    assertThat(ops(read(String.join("\n", lines.subList(5, 10))).toTrace(HRTIMER, 1, false)))
        .isEqualTo(HIGH_OPS);
  }

  @Test
  void babeltracesTimeOfDayPassesMidnight() throws IOException {
    Recording recording = read(BABELTRACE);
    assertThat(recording.defaultClock()).isEqualTo(HRTIMER);
    assertThat(ops(recording.toTrace(HRTIMER, 1, false))).isEqualTo(HIGH_OPS);
    assertThat(ops(recording.toTrace(HRTIMER, 1_000_000, false)))
        .containsExactly("arm 0 40", "arm 1 400", "wait 40", "stop 1");
  }

  @Test
  void theOldestFieldsAndAWrapOfJiffiesAreRead() throws IOException {
    assertThat(ops(convert(TIMER, """
            1.00 timer_start: timer c1: func f, expires 4, timeout 10
            1.00 timer_start: timer c2: func f, expires 94, timeout 100
            1.05 timer_cancel: timer c2
            1.10 timer_expire_entry: timer c1: now 4
            """)))
        .containsExactly("arm 0 10", "arm 1 100", "wait 5", "stop 1");
  }

  @Test
  void deadlinesMoveOnlyToKeepTheKernelsFates() throws IOException {
    ImportResult imported = convert(HRTIMER, """
        100 hrtimer_start: hrtimer=a expires=1150 softexpires=1110
        100 hrtimer_start: hrtimer=b expires=1110 softexpires=1110
        120 hrtimer_expire_entry: hrtimer=a now=1120
        130 hrtimer_cancel: hrtimer=b
        """);
    assertThat(ops(imported)).containsExactly("arm 0 20", "arm 1 31", "wait 30", "stop 1");
    assertThat(imported.notes())
        .isEqualTo(Map.of(ImportNote.SHORTENED, 1L, ImportNote.LENGTHENED, 1L));
  }

  @Test
  void aTimerThatFiresTwiceInOneTickDoesSoInTheTrace() throws IOException {
    String once =
        "1.0 timer_start: timer=a expires=5 [timeout=0]\n1.0 timer_expire_entry: timer=a now=5\n";
    assertThat(ops(convert(TIMER, once + once))).containsExactly("arm 0 1", "arm 1 1");
  }

  @Test
  void whatIsLeftOutIsCounted() throws IOException {
    String lead = "sh-1 [000] .... 5.04: ";
    Recording recording = read(WHEEL.formatted("sh-1 [000] 5.0:", "sh-1 [000] 5.04:")
        + lead + "timer_cancel: timer=ee\n"
        + lead + "timer_start: timer=(____ptrval____) expires=1020 [timeout=10]\n"
        + (lead + "timer_start: timer=c3 expires=1020 [timeout=10]\n").repeat(2)
        + lead + "hrtimer_cancel: hrtimer=d4\n"
        + lead + "itimer_start: timer=1\n"
        + "CPU:2 [LOST 12 EVENTS]\n");
    ImportResult imported = recording.toTrace(TIMER, 1, false);
    assertThat(ops(imported)).isEqualTo(WHEEL_OPS);
    assertThat(imported.notes())
        .isEqualTo(Map.of(
            ImportNote.NO_START,
            1L,
            ImportNote.UNREADABLE,
            1L,
            ImportNote.NO_END,
            2L,
            ImportNote.OTHER_CLOCK,
            1L,
            ImportNote.OTHER_LINE,
            1L,
            ImportNote.LOST,
            1L));
    assertThat(recording.firstUnreadableLine()).hasValue(7);
    assertThat(ops(recording.toTrace(TIMER, 1, true))).endsWith("arm 2 10", "arm 2 10", "stop 2");
  }

  @Test
  void keptTimersDoNotFireEvenIfOverdueAndTheLastExpiryStillDoes() throws IOException {
    Trace trace = read("""
        a 1.00: timer_start: timer=a expires=5 [timeout=5]
        a 1.10: timer_start: timer=b expires=10 [timeout=0]
        a 1.10: timer_expire_entry: timer=b now=10
        """).toTrace(TIMER, 1, true).trace();
    assertThat(Playback.inWords(trace.ops()))
        .containsExactly("arm 0 12", "wait 10", "arm 1 1", "wait 1", "stop 0");
  }

  @ParameterizedTest
  @CsvSource({
    "TIMER, expires=4295807198 now=4295807188 flags=3, 4295807199",
    "TIMER, expires=0x1000cd0de bucket_expiry=0x1000cd0df now=0x1000cd0d4 flags=0x3, 0x1000cd0df",
    "TIMER, expires=0x4 (4) now=0xfffffffa (4294967290), 0x5 (5)",
    "HRTIMER, expires=7010 softexpires=7005 mode=0, 7044",
    "HRTIMER, expires=0x1b62 (7010) softexpires=0x1b5d (7005), 0x1b84 (7044)"
  })
  void rawFieldsAreRead(KernelClock clock, String start, String now) throws IOException {
    assertThat(ops(convert(clock, """
            100.000000000 %1$s_start:        %1$s=0xffff907c44a9ac60 function=0xffffffff810b6460 %2$s
            100.000000043 %1$s_cancel:       %1$s=0xffff907c44a9ac60
            100.000000044 %1$s_expire_entry: %1$s=0xffff907c44a9ac60 now=%3$s function=0xffffffff810b6460
            """.formatted(clock, start, now)))).containsExactly("arm 0 10");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      1 | a-1 [000] d.s. 5.001000: | ''                                        | a-1 [000] d.s. 5.001000:
      1 | a-1 [000] 5.001000:      | b-2 [001] 5.001001: timer_cancel: timer=b | a-1 [000] 5.001020:
      1 | a-1 0d.s1 5001000us :    | ''                                        | a-1 0d.s1 5001002us :
      0 | a-1 0d.s1 5001000us :    | ''                                        | a-1 1d.s1 5001002us :
      0 | a-1 [000] 5.001000:      | ''                                        | a-1 [000] 5.001021:
      0 | a[7]-1 [000] 5.001000:   | ''                                        | a[7]-1 [001] 5.001001:
      0 | a-1 [000] 5.001000:      | a-1 [000] 5.001001: timer_cancel: timer=b | a-1 [000] 5.001002:
      0 | a-1 [000] 5.001000:      | a-1 [000] 5.001001: hrtimer_init: hrtimer=a | a-1 [000] 5.001002:
      """)
  void aCancelAndAStartAreAResetOnlyBackToBack(
      int resets, String cancel, String between, String start) throws IOException {
    for (KernelClock clock : KernelClock.values()) {
      Recording recording = read("""
          a-1 [000] 5.000000: %1$s_start: %1$s=a expires=1010 [timeout=10]
          %2$s %1$s_cancel: %1$s=a
          %3$s
          %4$s %1$s_start: %1$s=a expires=1021 [timeout=20]
          a-1 [000] 5.022000: %1$s_cancel: %1$s=a
          a-1 [000] 5.022000: %1$s_expire_entry: %1$s=a now=1022
          """.formatted(clock, cancel, between, start));
      TraceStatistics statistics =
          TraceStatistics.of(recording.toTrace(clock, 1, false).trace());
      assertThat(Stream.of(TimerOutcome.RESET, TimerOutcome.STOPPED, TimerOutcome.FIRED)
              .map(statistics::count))
          .containsExactly(resets, 1 - resets, 1);
    }
  }

  @Test
  void reArmsOfATimerThatOutlastsTheRecordingAreKeptUpToTheLast() throws IOException {
    assertThat(ops(convert(TIMER, """
            1.00 timer_start: timer=a expires=100 [timeout=100]
            1.01 timer_cancel: timer=a
            1.01 timer_start: timer=a expires=101 [timeout=100]
            1.02 timer_cancel: timer=a
            1.02 timer_start: timer=a expires=102 [timeout=100]
            """)))
        .containsExactly("arm 0 100", "wait 1", "arm 0 100", "wait 1", "stop 0");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      true  | # entries-in-buffer/entries-written: 3/4100   #P:4
      false | # entries-in-buffer/entries-written: 41/41   #P:4
      true  | # latency: 0 us, #3/4100, CPU#0
      false | # latency: 0 us, #41/41, CPU#0
      true  | ##### CPU 3 buffer started ####
      true  | CPU:2 [LOST EVENTS]
      true  | CPU:0 [12 EVENTS DROPPED]
      true  | overrun: 120
      true  | commit overrun: 1
      true  | dropped events: 5
      false | overrun: 0
      true  | sh 1 [000] 5.04: PERF_RECORD_LOST lost 12
      true  | Processed 900 events and lost 4 chunks!
      true  | Processed 900 samples and lost 7.50%!
      true  | WARNING: Tracer discarded 5 events between [5.0] and [5.1]
      true  | WARNING: Tracer may have discarded events between [5.0] and [5.1]
      true  | [warning] Tracer lost 3 trace packets between [5.0] and [5.1]
      true  | Warning: 12 events were discarded, please refer to the documentation
      true  | Warning: 2 packets were lost, please refer to the documentation
      true  | a 5.04: timer_cancel: timer=e WARNING: Tracer discarded 2 packets
      """)
  void everyReportOfLostEventsIsAWarning(boolean lost, String line) throws IOException {
    ImportResult imported =
        read(WHEEL.formatted("a 5.0:", "a 5.04:") + line).toTrace(TIMER, 1, false);
    assertThat(imported.notes().containsKey(ImportNote.LOST)).isEqualTo(lost);
  }

  @Test
  void aWallClockDeadlineIsNotGuessed() throws IOException {
    ImportResult imported = convert(
        HRTIMER, HIGH.formatted("5.0", "5.04").replace("=7400000000", "=1700000000000000000"));
    assertThat(ops(imported)).containsExactly("arm 0 40000000");
    assertThat(imported.notes()).isEqualTo(Map.of(ImportNote.UNKNOWN_CLOCK, 1L));
  }

  @Test
  void uselessRecordingsAreRefusedWithTheReason() {
    String wheel = WHEEL.formatted("5.0", "5.04");
    assertThatThrownBy(() -> convert(TIMER, "time,op,id,delay"))
        .hasMessageContaining("no timer_start event; give the text");
    assertThatThrownBy(() -> convert(HRTIMER, wheel))
        .hasMessageContaining("5 events of the other --clock");
    assertThatThrownBy(() -> convert(TIMER, wheel.lines().findFirst().orElseThrow()))
        .hasMessageContaining("--keep-pending");
    assertThatThrownBy(() -> convert(TIMER, WHEEL.formatted("5.0", "3.0")))
        .hasMessageContaining("line 3: time goes back");
  }

  @Test
  void mangledInputGivesAReadableTraceOrOneCleanLine() throws IOException {
    SplittableRandom random = new SplittableRandom(6);
    List<String> texts = List.of(
        WHEEL.formatted("a 5.0:", "a 5.04:"), HIGH.formatted("a 5.0:", "a 5.04:"), BABELTRACE);
    int accepted = 0;
    for (int round = 0; round < 1500; round++) {
      Path file =
          Files.write(folder.resolve("k.txt"), Mangler.mangle(texts.get(round % 3), random));
      Trace trace;
      try {
        Recording recording = Recording.read(file);
        trace = recording.toTrace(recording.defaultClock(), 1, round % 2 == 0).trace();
      } catch (InputException refusal) {
        assertThat(refusal.getMessage()).startsWith(file.toString()).doesNotContain("\n");
        continue;
      }
      Path written = folder.resolve("k.csv");
      trace.write(written);
      assertThat(Playback.inWords(Trace.read(written).ops()))
          .isEqualTo(Playback.inWords(trace.ops()));
      assertThat(TraceStatistics.of(trace).idleStops()).isZero();
      Files.delete(written);
      accepted++;
    }
    assertThat(accepted).isBetween(500, 1495);
  }

  @ParameterizedTest
  @EnumSource
  void aBusyRecordingReplaysWithTheKernelsCounts(SimulatedKernel.Version version)
      throws IOException {
    SimulatedKernel kernel = new SimulatedKernel(version);
    Recording recording = read(kernel.log());
    assertThat(recording.firstUnreadableLine()).isEmpty();
    for (KernelClock clock : KernelClock.values()) {
      SimulatedKernel.Counts expected = kernel.counts(clock);
      assertThat(List.of(expected.fired, expected.cancelledOrRearmed))
          .allMatch(count -> count > 100);
      for (long tickNanos : new long[] {1, 1_000_000}) {
        ImportResult imported = recording.toTrace(clock, tickNanos, false);
        Trace trace = imported.trace();
        Playback played = Playback.of(trace.tape(0).tracks().get(0).ops(), delay -> 0);
        assertThat(played.fired).isEqualTo(expected.fired);
        assertThat(played.stopped + TraceStatistics.of(trace).count(TimerOutcome.RESET))
            .isEqualTo(expected.cancelledOrRearmed);
        assertThat(imported.notes())
            .containsEntry(ImportNote.NO_START, expected.linesWithNoStart)
            .containsEntry(ImportNote.NO_END, expected.leftPending);
      }
      assertThat(recording.toTrace(clock, 1, false).trace().longestDelay())
          .isEqualTo(expected.longestDelay);
    }
  }
}
