package dev.timerbench.harness;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.cli.Experiments;
import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Metric;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.TurnMetric;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunOrigin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What tests all over the harness build or read. */
public final class Fixtures {
  private Fixtures() {}

  public static Planner planner(Object profile) {
    return new Planner(Experiments.PROFILES.load(profile.toString()), Catalogs.with(List.of()));
  }

  /** Returns a cell's outcome in one fork, with one sample of each metric. */
  public static Outcome outcome(Cell cell, int race, Map<? extends Metric, Double> samples) {
    Map<String, List<Double>> byKey = new HashMap<>();
    samples.forEach((metric, value) -> byKey.put(metric.key(), List.of(value)));
    return Outcome.of(cell, new Replicate(race, byKey), 0.1);
  }

  /** Returns a cell's outcome with one time in each of some consecutive races. */
  public static Outcome timed(Cell cell, int firstRace, double... times) {
    return IntStream.range(0, times.length)
        .mapToObj(i -> outcome(cell, firstRace + i, Map.of(TurnMetric.NS_PER_EVENT, times[i])))
        .reduce(Outcome::and)
        .orElseThrow();
  }

  public static Run run(Plan plan, List<Outcome> outcomes) {
    return new Run(Run.FORMAT, plan, List.of(RunOrigin.now(Shard.WHOLE)), outcomes);
  }

  /** Returns a CSV file's rows, each by the names of its columns. */
  public static List<Map<String, String>> rows(Path file) throws IOException {
    try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
      return reader.stream().map(NamedCsvRecord::getFieldsAsMap).toList();
    }
  }
}
