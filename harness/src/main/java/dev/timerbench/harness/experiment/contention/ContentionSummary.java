package dev.timerbench.harness.experiment.contention;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a run of contention shows, at the most threads that each have a core. */
record ContentionSummary(Analysis analysis, ContentionSettings settings, int cores) {

  List<Block> conclusions() {
    int threads = settings.threads().stream()
        .filter(count -> count <= cores)
        .max(Comparator.naturalOrder())
        .orElse(Collections.min(settings.threads()));
    return analysis.entrants().stream()
        .flatMap(entrant -> Stream.of(
                Collections.min(settings.crossShardShares()),
                Collections.max(settings.crossShardShares()))
            .map(share -> settings.shardings().stream()
                .map(sharding -> new ContentionCase(entrant.label(), sharding, threads, share))
                .toList()))
        .distinct()
        .flatMap(rivals -> conclusion(rivals).stream())
        .map(Block::conclusion)
        .toList();
  }

  private Optional<String> conclusion(List<ContentionCase> rivals) {
    List<ContentionCase> ranked = rivals.stream()
        .filter(rival -> analysis.row(rival.cell()).isPresent())
        .sorted(Comparator.comparingDouble(rival -> analysis.time(rival.cell()).mean()))
        .toList();
    if (ranked.size() < Math.max(2, rivals.size())) {
      return Optional.empty();
    }
    ContentionCase best = ranked.getFirst();
    List<String> margins = new ArrayList<>();
    for (ContentionCase other : ranked.subList(1, ranked.size())) {
      margin(best, other, other.sharding().toString()).ifPresent(margins::add);
    }
    if (best.threads() > 1) {
      margin(best, new ContentionCase(best.structure(), best.sharding(), 1, 0), "one thread")
          .ifPresent(margins::add);
    }
    return Optional.of("With %s on %s and %s of stops crossing shards, %s has the highest rate: %s."
        .formatted(
            Phrases.plural(best.threads(), "thread"),
            best.structure(),
            Numbers.percent(best.crossShardShare()),
            best.sharding(),
            String.join("; ", margins)));
  }

  private Optional<String> margin(ContentionCase best, ContentionCase other, String name) {
    return analysis
        .row(other.cell())
        .map(time -> Ratio.of(time, analysis.row(best.cell()).orElseThrow()))
        .map(ratio -> Phrases.withInterval(ratio) + " that of " + name
            + switch (ratio.verdict()) {
              case EQUAL -> ", which is equal within " + Numbers.percent(Verdict.TOLERANCE);
              case UNDECIDED -> ", which is undecided";
              case FASTER, SLOWER -> "";
            });
  }
}
