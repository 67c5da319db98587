package dev.timerbench.structures;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalLong;

/** The scripts that the real Linux and Go code ran, and what it answered. */
public final class Oracle {
  /** A row of a script; a stop has no deadline. */
  public record Row(long time, int id, OptionalLong deadline) {
    public boolean applyTo(TimerQueue queue) {
      return deadline.isPresent() ? queue.start(id, deadline.getAsLong()) : queue.stop(id);
    }
  }

  private Oracle() {}

  public static List<Row> script(String name) {
    return lines("linux-trace-" + name + ".csv").stream()
        .map(line -> line.split(",", -1))
        .map(cells -> new Row(
            Long.parseLong(cells[0]),
            Integer.parseInt(cells[2]),
            cells[1].equals("stop")
                ? OptionalLong.empty()
                : OptionalLong.of(Long.parseLong(cells[0]) + Long.parseLong(cells[3]))))
        .toList();
  }

  /** Returns a file's lines, less its header. */
  public static List<String> lines(String file) {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(
        Oracle.class.getResourceAsStream("/oracles/" + file), StandardCharsets.UTF_8))) {
      return reader.lines().skip(1).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
