package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.record.Digits;
import dev.timerbench.harness.record.Machine;
import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.Replicate;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.Samples;
import dev.timerbench.harness.report.chart.Caption;
import dev.timerbench.harness.report.chart.LineChart;
import dev.timerbench.harness.report.chart.Mark;
import dev.timerbench.harness.report.chart.Palette;
import dev.timerbench.harness.report.chart.Scale;
import dev.timerbench.harness.report.chart.Series;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.report.page.PageChart;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Estimate;
import dev.timerbench.structures.concurrent.Sharding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** The page and the table of a run of contention. */
final class ContentionPage {
  private final Analysis analysis;
  private final ContentionSettings settings;
  private final Machine machine;
  private final boolean predatesRaces;
  private final Palette palette =
      new Palette(Arrays.stream(Sharding.values()).map(Sharding::toString).toList());

  ContentionPage(Analysis analysis) {
    this.analysis = analysis;
    settings = ContentionSettings.of(analysis.run().plan());
    machine = analysis.run().origins().getFirst().machine();
    predatesRaces = analysis.run().lastRace() == Replicate.NO_RACE;
  }

  Page page() {

    List<Block> conclusions =
        new ContentionSummary(analysis, settings, machine.cores()).conclusions();
    List<Block> sections = analysis.entrants().stream()
        .flatMap(entrant -> section(entrant.label()))
        .toList();
    List<Block> body = new ArrayList<>(conclusions);
    body.addAll(List.of(
        Block.text(
            "A shard is a structure behind a lock. With global all threads share one, with buckets they are spread over 64, and with per-thread each has its own. A stop crosses shards if it takes another thread's timer."),
        Block.note(
            "%s. Each thread keeps %s timers, and stops and restarts them as fast as it can. An event is a start, a stop or an expiry. Brackets and bands are 95%% intervals. These figures involve threads, so they cannot be ranked against those of the single-threaded profiles."
                .formatted(machine, Numbers.count(settings.timersPerThread())))));
    body.addAll(sections);
    Csv table = new Csv(
        "contention.csv",
        List.of(
            "structure",
            "sharding",
            "threads",
            "cross_shard_share",
            "status",
            "events_per_s",
            "events_per_s_low",
            "events_per_s_high",
            "more_threads_than_cores",
            "expired_share",
            "reason",
            "interval_low",
            "interval_high"),
        ContentionCase.all(analysis.entrants(), settings).stream()
            .map(this::csvRow)
            .toList());
    return Page.report(
        "How should threads share their timers?",
        body,
        Stream.concat(conclusions.stream(), sections.stream()).toList(),
        List.of(
            "Each cell had a JVM to itself, which checked that every timer fired once or was stopped, and that it left no thread behind."),
        List.of(table));
  }

  private List<?> csvRow(ContentionCase setup) {
    Optional<Outcome> outcome = analysis.outcome(setup.cell());
    Estimate rate = rate(setup);
    double[] samples = samples(setup);
    return List.of(
        setup.structure(),
        setup.sharding(),
        setup.threads(),
        setup.crossShardShare(),
        Phrases.status(outcome),
        Math.rint(rate.mean()),
        StatUtils.min(samples),
        StatUtils.max(samples),
        exceedsCores(setup.threads()),
        Digits.stored(outcome
            .map(known -> Estimate.median(known, ContentionMetric.EXPIRED_SHARE))
            .orElse(Double.NaN)),
        outcome.map(Outcome::reason).orElse(""),
        Math.rint(rate.low()),
        Math.rint(rate.high()));
  }

  private Stream<Block> section(String structure) {
    return Stream.of(
        Block.heading(structure + ": events per second, with the 95% interval"
            + (settings.threads().stream().anyMatch(this::exceedsCores)
                ? " (* more threads than cores)"
                : "")),
        table(structure, setup -> inWords(rate(setup))),
        new Block.Charts(settings.crossShardShares().stream()
            .map(share -> PageChart.narrow(
                structure + " cross " + Numbers.percent(share), chart(structure, share)))
            .toList()),
        new Block.Fold(
            "The range of the samples",
            List.of(table(
                structure,
                setup -> range(StatUtils.min(samples(setup)), StatUtils.max(samples(setup)))))));
  }

  private Table table(String structure, Function<ContentionCase, String> figure) {
    List<String> header = new ArrayList<>(List.of("Sharding", "Cross-shard"));
    settings
        .threads()
        .forEach(count ->
            header.add(Phrases.plural(count, "thread") + (exceedsCores(count) ? "*" : "")));
    List<List<String>> rows = new ArrayList<>();
    for (double share : settings.crossShardShares()) {
      for (Sharding sharding : settings.shardings()) {
        rows.add(Stream.concat(
                Stream.of(sharding.toString(), Numbers.percent(share)),
                settings.threads().stream()
                    .map(threads ->
                        figure.apply(new ContentionCase(structure, sharding, threads, share))))
            .toList());
      }
    }
    return new Table(header, rows);
  }

  private LineChart chart(String structure, double share) {
    List<Series> lines = new ArrayList<>();
    for (Sharding sharding : settings.shardings()) {
      lines.add(new Series(
          sharding.toString(),
          palette.style(sharding.toString()),
          settings.threads().stream()
              .flatMap(threads ->
                  Samples.at(threads, rate(new ContentionCase(structure, sharding, threads, share)))
                      .stream())
              .toList()));
    }
    int most = Collections.max(settings.threads());
    int cores = Math.max(machine.cores(), Collections.min(settings.threads()));
    return new LineChart(
        new Caption(
            structure + ", " + Numbers.percent(share) + " cross-shard stops",
            machine.cpu() + ", " + machine.cores() + " cores. Bands are 95% intervals."),
        Scale.log("Threads", Numbers::number)
            .withTicks(settings.threads().stream().map(Integer::doubleValue).toList()),
        Scale.log("Events per second", Numbers::count),
        lines,
        exceedsCores(most)
            ? List.of(new Mark("more threads than cores", cores, cores, most))
            : List.of());
  }

  /** A rate is the inverse of the time per event, and so has the same margins. */
  private Estimate rate(ContentionCase setup) {
    Estimate time = analysis.time(setup.cell());
    // Runs from before there were races keep the plain means that they published.
    double mean = predatesRaces ? StatUtils.mean(samples(setup)) : 1e9 / time.mean();
    return new Estimate(mean, mean * time.mean() / time.high(), mean * time.mean() / time.low());
  }

  private double[] samples(ContentionCase setup) {
    return analysis.outcome(setup.cell()).stream()
        .flatMapToDouble(outcome -> outcome.samplesOf(ContentionMetric.EVENTS_PER_S))
        .toArray();
  }

  private static String inWords(Estimate rate) {
    return Numbers.count(rate.mean())
        + (rate.hasInterval() ? " (" + range(rate.low(), rate.high()) + ")" : "");
  }

  private static String range(double low, double high) {
    return Numbers.count(low) + " to " + Numbers.count(high);
  }

  private boolean exceedsCores(int threads) {
    return threads > machine.cores();
  }
}
