package dev.timerbench.harness.explain;

import dev.timerbench.harness.report.Phrases;
import dev.timerbench.structures.TimerQueue;
import java.util.List;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** How times are written. */
enum TimeStyle {
  TICKS,
  /** For Varghese and Lauck's example, whose tick is a second. */
  CALENDAR;

  private static final List<String> UNITS = List.of("second", "minute", "hour", "day");

  /** Like "19" or "11:15:15". */
  String time(long tick) {
    if (tick == TimerQueue.NEVER) {
      return "never";
    }
    return this == TICKS
        ? Long.toString(tick)
        : DurationFormatUtils.formatDuration(tick % 86_400 * 1000, "HH:mm:ss");
  }

  /** Like "tick 19" or "11:15:15". */
  String moment(long tick) {
    return (this == TICKS ? "tick " : "") + time(tick);
  }

  /** Like "level 1" or "the minute wheel". */
  String level(int level) {
    return this == TICKS ? "level " + level : "the " + UNITS.get(level) + " wheel";
  }

  String span(long ticks) {
    return this == TICKS
        ? Phrases.plural(ticks, "tick")
        : DurationFormatUtils.formatDurationWords(ticks * 1000, true, true);
  }
}
