package dev.timerbench.workloads.agent;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What follows the jar's name in {@code -javaagent}. It prints in that form.
 *
 * @param durationMs how long to record, or {@link #UNTIL_EXIT}
 */
public record AgentOptions(Path out, long durationMs) {
  public static final long UNTIL_EXIT = Long.MAX_VALUE;

  /** In place of options, this ends the recording that is in progress. */
  public static final String STOP = "stop";

  /** The file comes last, so that its name may hold any character. */
  private static final Pattern FORM =
      Pattern.compile("(?:for=(\\d{1,9})(ms|s),)?out=(.+)", Pattern.DOTALL);

  public AgentOptions {
    if (out.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
      throw new IllegalArgumentException(
          "a recording is not gzipped, which would slow the program; gzip it afterwards");
    }
  }

  static AgentOptions parse(@Nullable String text) {
    Matcher parts = FORM.matcher(String.valueOf(text));
    if (!parts.matches() || parts.group(3).contains(",for=")) {
      throw new IllegalArgumentException(
          "the options are out=FILE or for=30s,out=FILE, as in timerbench-agent.jar=out=trace.csv");
    }
    return new AgentOptions(
        Path.of(parts.group(3)),
        parts.group(1) == null
            ? UNTIL_EXIT
            : Long.parseLong(parts.group(1)) * (parts.group(2).equals("s") ? 1000 : 1));
  }

  @Override
  public String toString() {
    return (durationMs == UNTIL_EXIT ? "" : "for=" + durationMs + "ms,") + "out=" + out;
  }
}
