package dev.timerbench.harness.experiment.tape.page;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.stats.Crossover;
import dev.timerbench.harness.stats.Sweep;
import dev.timerbench.harness.stats.WinnerRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What {@link OverviewChart} shows, in a few sentences. */
record OverviewText(OverviewSweeps overview) {

  /** The rival that most often leads at one value of the axis, and a clause that says so. */
  private record Leader(String rival, String clause) {}

  Block sentences() {
    DoubleSummaryStatistics ends = ranges()
        .flatMapToDouble(range -> DoubleStream.of(range.from(), range.to()))
        .summaryStatistics();
    Leader last = leaderAt(ends.getMax());
    String among = overview.outsiders().isEmpty()
        ? "Among the families, "
        : "Leaving out " + Phrases.list(overview.outsiders()) + ", ";
    return Block.conclusion((overview.byFamily() ? among : "") + leaderAt(ends.getMin()).clause
        + ", and " + last.clause + ". " + takeover(last.rival));
  }

  private Stream<WinnerRange> ranges() {
    return overview.sweeps().stream().flatMap(sweep -> sweep.winnerRanges().stream());
  }

  private Leader leaderAt(double value) {
    List<WinnerRange> there =
        ranges().filter(range -> range.from() <= value && value <= range.to()).toList();
    Map<String, List<WinnerRange>> led = new LinkedHashMap<>();
    there.forEach(range -> range
        .leaders()
        .forEach(rival -> led.computeIfAbsent(rival, _ -> new ArrayList<>()).add(range)));
    var most = Collections.max(
        led.entrySet(), Comparator.comparingInt(entry -> entry.getValue().size()));
    boolean shares = most.getValue().stream().anyMatch(range -> range.leaders().size() > 1);
    return new Leader(
        most.getKey(),
        name(most.getKey())
            + (shares ? " has or shares the lead at " : " leads at ")
            + Phrases.at(overview.axis(), value)
            + onHowMany(most.getValue().size(), there.size()));
  }

  private String takeover(String rival) {
    if (ranges().count() == overview.sweeps().size()) {
      return "No crossover changes the lead.";
    }
    List<Crossover> changes = overview.sweeps().stream()
        .flatMap(sweep -> sweep.winnerChanges().reversed().stream()
            .filter(change -> change.fasterAbove().equals(rival))
            .limit(1))
        .sorted(Comparator.comparingDouble(Crossover::estimate))
        .toList();
    if (changes.isEmpty()) {
      return "No crossover is shown at which " + name(rival) + " takes the lead.";
    }
    Axis axis = overview.axis();
    String takes = (overview.byFamily() ? "A " : "") + rival + " takes over"
        + onHowMany(changes.size(), overview.sweeps().size());
    return takes
        + (changes.size() == 1
            ? " at " + Phrases.place(axis, changes.getFirst())
            : ": at the earliest near " + Phrases.estimate(axis, changes.getFirst())
                + ", and at the latest near " + Phrases.estimate(axis, changes.getLast()))
        + " " + Phrases.noun(axis) + ".";
  }

  private String onHowMany(int count, int all) {
    List<Sweep> sweeps = overview.sweeps();
    String noun =
        sweeps.stream().map(Sweep::load).distinct().count() < sweeps.size() ? "sweep" : "workload";
    return sweeps.size() == 1 ? "" : " on " + count + " of " + Phrases.plural(all, noun);
  }

  private String name(String rival) {
    return overview.byFamily() ? "a " + rival : rival;
  }
}
