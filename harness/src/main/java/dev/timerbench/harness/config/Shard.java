package dev.timerbench.harness.config;

import dev.timerbench.workloads.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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

  /** Returns its races: whole workloads if there are enough, and else single races. */
  public List<List<Cell>> partOf(Plan plan, ExperimentType experiment) {
    List<List<Cell>> races = experiment.races(plan);
    List<String> workloads =
        races.stream().map(race -> race.getFirst().workload()).distinct().toList();
    boolean byWorkload = workloads.size() >= count || experiment.racesInOrder();
    return IntStream.range(0, races.size())
        .filter(
            i -> (byWorkload ? workloads.indexOf(races.get(i).getFirst().workload()) : i) % count
                == index - 1)
        .mapToObj(races::get)
        .toList();
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
