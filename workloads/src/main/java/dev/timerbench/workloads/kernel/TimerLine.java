package dev.timerbench.workloads.kernel;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line that names a timer event, in the text of ftrace, trace-cmd, perf or babeltrace2. */
record TimerLine(KernelClock clock, TimerEvent.Kind kind, String head, String fields) {
  static final long DAY = TimeUnit.DAYS.toNanos(1);

  /** Keeps differences and sums of timestamps within a long. */
  private static final long TIMESTAMP_LIMIT = 1L << 62;

  private static final Pattern NAME =
      Pattern.compile("timer_(start|cancel|expire_entry|expire_exit|init|setup):");
  private static final List<String> NAME_PREFIXES = List.of("timer:", "timer_");
  private static final Pattern BABELTRACE_TIME = Pattern.compile(
      "\\[(?:[\\d-]{10} )?(?:(?<hours>\\d\\d):(?<minutes>\\d\\d):)?(?<whole>\\d+)(?:\\.(?<part>\\d{1,9}))?\\]");
  private static final Pattern FTRACE_TIME = Pattern.compile(
      "(?<![\\d.])(?<whole>\\d++)(?:\\.(?<part>\\d{1,9})|(?<micros>us[ +!#*@$]?))?: ++(?:\\d++ ++)?$");

  private static final Pattern BABELTRACE_CPU = Pattern.compile("cpu_id = (\\d{1,5})");

  /**
   * In brackets or, in the latency format, joined to the flags. The last match is past the task.
   */
  private static final Pattern FTRACE_CPU =
      Pattern.compile("^.*(?:\\[|-\\d{1,7} +(?=\\d{1,5}[a-zA-Z.]{2}))(\\d{1,5})");

  /** What stands before the event's name is longer than this only because of the task's name. */
  private static final int TIME_WIDTH = 64;

  /** Finds the event, which comes after a task's name that may look like one. */
  static Optional<TimerLine> find(String line) {
    Matcher name = NAME.matcher(line);
    TimerLine last = null;
    for (int at = line.indexOf("timer_"); at >= 0; at = line.indexOf("timer_", at + 1)) {
      if (!name.region(at, line.length()).lookingAt()) {
        continue;
      }
      boolean isHrtimer = line.startsWith("hr", at - 2);
      int start = isHrtimer ? at - 2 : at;
      for (String prefix : NAME_PREFIXES) {
        start -= line.startsWith(prefix, start - prefix.length()) ? prefix.length() : 0;
      }
      KernelClock clock = isHrtimer ? KernelClock.HRTIMER : KernelClock.TIMER;
      if (line.startsWith(" ", start - 1)) {
        TimerEvent.Kind kind = switch (name.group(1)) {
          case "start" -> TimerEvent.Kind.START;
          case "cancel" -> TimerEvent.Kind.CANCEL;
          case "expire_entry" -> TimerEvent.Kind.EXPIRY;
          default -> TimerEvent.Kind.OTHER;
        };
        last = new TimerLine(clock, kind, line.substring(0, start), line.substring(name.end()));
      }
    }
    return Optional.ofNullable(last);
  }

  /** Returns the line's time in nanoseconds; a bare whole number is taken to be in those. */
  long timestamp() {
    Matcher time;
    long seconds = 0;
    if (fromBabeltrace()) {
      time = BABELTRACE_TIME.matcher(head);
      require(time.lookingAt());
      if (time.group("hours") != null) {
        seconds =
            3600 * Long.parseLong(time.group("hours")) + 60 * Long.parseLong(time.group("minutes"));
      }
    } else {
      time = FTRACE_TIME.matcher(endOfHead());
      require(time.find());
    }
    long whole = Long.parseLong(time.group("whole"));
    String part = time.group("part");
    long nanos;
    if (part != null) {
      require(whole < TIMESTAMP_LIMIT);
      nanos = TimeUnit.SECONDS.toNanos(seconds + whole)
          + Long.parseLong(part + "0".repeat(9 - part.length()));
    } else {
      nanos = !fromBabeltrace() && time.group("micros") != null
          ? TimeUnit.MICROSECONDS.toNanos(whole)
          : whole;
    }
    require(nanos >= 0 && nanos < TIMESTAMP_LIMIT);
    return nanos;
  }

  /** Returns the processor's number, or nothing if the tracer does not print it. */
  String cpu() {
    Matcher cpu =
        fromBabeltrace() ? BABELTRACE_CPU.matcher(fields) : FTRACE_CPU.matcher(endOfHead());
    return cpu.find() ? cpu.group(1) : "";
  }

  private String endOfHead() {
    return head.substring(Math.max(0, head.length() - TIME_WIDTH));
  }

  /** Only babeltrace2 prints addresses in decimal; the others may leave out the 0x. */
  long address() {
    return field(clock.toString(), fromBabeltrace() ? 10 : 16);
  }

  long now() {
    if (kind == TimerEvent.Kind.START && clock == KernelClock.TIMER) {
      // The event holds the jiffy, which the kernel's own format prints only as a timeout.
      return indexOfField("now") >= 0 ? field("now", 10) : expires() - field("timeout", 10);
    }
    return kind == TimerEvent.Kind.EXPIRY ? field("now", 10) : 0;
  }

  long expires() {
    return kind == TimerEvent.Kind.START ? field("expires", 10) : 0;
  }

  private boolean fromBabeltrace() {
    return fields.startsWith(" {");
  }

  /** Reads {@code name=1}, {@code name = 1} or, from the oldest kernels, {@code name 1}. */
  private long field(String name, int radix) {
    int at = indexOfField(name);
    require(at >= 0);
    int from = at + name.length();
    while (isAnyOf(from, " =")) {
      from++;
    }
    int to = from;
    while (to < fields.length() && !isAnyOf(to, " ,:]}")) {
      to++;
    }
    if (fields.startsWith("0x", from)) {
      return Long.parseUnsignedLong(fields, from + 2, to, 16);
    }
    return isAnyOf(from, "-")
        ? Long.parseLong(fields, from, to, radix)
        : Long.parseUnsignedLong(fields, from, to, radix);
  }

  private int indexOfField(String name) {
    int at = fields.indexOf(name);
    while (at >= 0 && !(isAnyOf(at - 1, " [") && isAnyOf(at + name.length(), " ="))) {
      at = fields.indexOf(name, at + 1);
    }
    return at;
  }

  private boolean isAnyOf(int index, String characters) {
    return index >= 0 && index < fields.length() && characters.indexOf(fields.charAt(index)) >= 0;
  }

  /**
   * Throws as a malformed number does, so that the caller handles a missing one in the same way.
   */
  private static void require(boolean found) {
    if (!found) {
      throw new NumberFormatException();
    }
  }
}
