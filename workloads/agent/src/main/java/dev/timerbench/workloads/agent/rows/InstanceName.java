package dev.timerbench.workloads.agent.rows;

import dev.timerbench.workloads.agent.calls.Facility;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cell of the facility column, such as {@code jdk-executor#2} or
 * {@code netty-wheel-timer#1@512x100ms}. A part that it lacks is 0.
 */
public record InstanceName(Facility facility, int number, int wheelSlots, int wheelTickMs) {
  private static final Pattern FORM = Pattern.compile(
      "([a-z-]+)(?:#(\\d{1,9}))?(?:@(\\d{1,9})x(\\d{1,9})ms)?", Pattern.CASE_INSENSITIVE);

  public static Optional<InstanceName> parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    return parts.matches()
        ? Arrays.stream(Facility.values())
            .filter(facility -> facility.toString().equalsIgnoreCase(parts.group(1)))
            .findFirst()
            .map(facility -> new InstanceName(
                facility, orZero(parts.group(2)), orZero(parts.group(3)), orZero(parts.group(4))))
        : Optional.empty();
  }

  private static int orZero(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  /** Returns whether it has all that the agent would write. */
  public boolean isWhole() {
    return number > 0 && (wheelSlots > 0 || facility != Facility.NETTY_WHEEL_TIMER);
  }

  @Override
  public String toString() {
    return facility + "#" + number
        + (wheelSlots == 0 ? "" : "@" + wheelSlots + "x" + wheelTickMs + "ms");
  }
}
