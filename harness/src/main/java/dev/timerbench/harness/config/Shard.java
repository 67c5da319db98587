package dev.timerbench.harness.config;

import dev.timerbench.workloads.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of several parts of a run, counted from 1. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);

  /** Parses {@code I/N}. */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("(\\d{1,4})/(\\d{1,4})").matcher(text.strip());
    if (parts.matches()) {
      Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
      if (shard.index >= 1 && shard.index <= shard.count) {
        return shard;
      }
    }
    throw new InputException("a shard is I/N with I from 1 to N, such as 2/4, not '" + text + "'");
  }

  boolean owns(int unit) {
    return unit % count == index - 1;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
