package dev.timerbench.workloads.kernel;

import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** The timer events of a tracer's text, in order, for both timer systems. */
public final class Recording {
  /** These keep an import within a 1 GB heap. */
  private static final int EVENT_LIMIT = 5_000_000;

  private static final int ADDRESS_LIMIT = 2_000_000;

  /** Processors' clocks disagree by far less than this. */
  private static final long LARGEST_STEP_BACK = TimeUnit.SECONDS.toNanos(1);

  private final Path file;
  private final List<TimerEvent> wheelEvents = new ArrayList<>();
  private final List<TimerEvent> hrtimerEvents = new ArrayList<>();
  private final Map<Long, Integer> timersByAddress = new HashMap<>();
  private final Map<ImportNote, Long> notes = new EnumMap<>(ImportNote.class);
  private final RearmDetector rearms = new RearmDetector();
  private long firstUnreadableLine;
  private long latestTimestamp;
  private long rolloverNanos;

  private Recording(Path file) {
    this.file = file;
  }

  public static Recording read(Path file) {
    return TextFile.read(file, new Recording(file)::readLines);
  }

  /** Returns the wheel if the recording shows a timer on it both start and end. */
  public KernelClock defaultClock() {
    StartEndMatcher matcher = new StartEndMatcher(wheelEvents, timersByAddress.size());
    return hrtimerEvents.isEmpty() || matcher.anyEnded() ? KernelClock.TIMER : KernelClock.HRTIMER;
  }

  /**
   * Makes a trace of one timer system, in which each timer fires, is stopped or is reset as it was
   * in the kernel.
   *
   * @param tickNanos the length of a tick for hrtimers; the wheel's tick is the jiffy
   * @param keepPending whether to keep the timers whose outcome the recording does not show
   */
  public ImportResult toTrace(KernelClock clock, long tickNanos, boolean keepPending) {
    boolean wheel = clock == KernelClock.TIMER;
    List<TimerEvent> events = wheel ? wheelEvents : hrtimerEvents;
    int others = wheelEvents.size() + hrtimerEvents.size() - events.size();
    if (events.stream().noneMatch(event -> event.kind() == TimerEvent.Kind.START)) {
      throw new InputException(file + ": " + whyNoStart(clock, others));
    }
    Map<ImportNote, Long> all = new EnumMap<>(notes);
    all.put(ImportNote.OTHER_CLOCK, (long) others);
    EventClock eventClock = wheel ? new JiffyClock(events) : new HrtimerClock(events, tickNanos);
    return new TraceConverter(events, timersByAddress.size(), eventClock, all)
        .run(file, keepPending);
  }

  /** Returns the number of the first timer line that could not be read, if there is one. */
  public OptionalLong firstUnreadableLine() {
    return firstUnreadableLine > 0 ? OptionalLong.of(firstUnreadableLine) : OptionalLong.empty();
  }

  private String whyNoStart(KernelClock clock, int others) {
    if (others > 0) {
      return "no " + clock + "_start event, but " + others + " events of the other --clock";
    }
    return firstUnreadableLine > 0
        ? "no readable " + clock
            + "_start event; the time, address or a field is missing or malformed, first on line "
            + firstUnreadableLine
        : "no " + clock
            + "_start event; give the text that ftrace, trace-cmd report, perf script or babeltrace2 prints";
  }

  private Recording readLines(BufferedReader text) throws IOException {
    long number = 1;
    for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
      Optional<TimerLine> found = TimerLine.find(line);
      boolean lost = LostEvents.areReportedOn(line);
      if (lost) {
        note(ImportNote.LOST);
      }
      if (found.isEmpty() || found.get().kind() == TimerEvent.Kind.OTHER) {
        found.ifPresent(rearms::interrupt);
        if (!lost) {
          note(ImportNote.OTHER_LINE);
        }
        continue;
      }
      try {
        add(found.get(), number);
      } catch (NumberFormatException unreadable) {
        note(ImportNote.UNREADABLE);
        firstUnreadableLine = firstUnreadableLine > 0 ? firstUnreadableLine : number;
      }
    }
    return this;
  }

  private void add(TimerLine line, long number) {
    long now = line.now();
    long expires = line.expires();
    long address = line.address();
    long timestamp = inOrder(line.timestamp(), number);
    int timer = timersByAddress.computeIfAbsent(address, fresh -> timersByAddress.size());
    if (timer == ADDRESS_LIMIT || wheelEvents.size() + hrtimerEvents.size() == EVENT_LIMIT) {
      throw new InputException(
          file,
          number,
          String.format(
              Locale.ROOT,
              "a recording may have at most %,d timer events on %,d addresses; keep the lines above this one",
              EVENT_LIMIT,
              ADDRESS_LIMIT));
    }
    (line.clock() == KernelClock.TIMER ? wheelEvents : hrtimerEvents)
        .add(new TimerEvent(
            line.kind(), timer, timestamp, now, expires, rearms.add(line, timer, timestamp)));
  }

  private long inOrder(long printed, long number) {
    // By default babeltrace2 prints the time of day.
    long back = latestTimestamp - rolloverNanos - printed;
    if (back > TimerLine.DAY / 2 && back < TimerLine.DAY) {
      rolloverNanos += TimerLine.DAY;
    } else if (back > LARGEST_STEP_BACK) {
      throw new InputException(
          file,
          number,
          "time goes back by more than a second; give one recording, in order of time");
    } else if (back > 0) {
      note(ImportNote.OUT_OF_ORDER);
    }
    latestTimestamp = Math.max(latestTimestamp, printed + rolloverNanos);
    return latestTimestamp;
  }

  private void note(ImportNote note) {
    notes.merge(note, 1L, Long::sum);
  }
}
