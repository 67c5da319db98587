package dev.timerbench.harness.experiment.services;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Ours against the peers at each load and rate, each side by the service that took least CPU. */
record ServiceConclusions(ResultsByRate results) {

  private record Match(CellTime ours, CellTime peer) {
    Ratio ratio() {
      return Ratio.of(ours, peer);
    }
  }

  List<Block> blocks() {
    List<Match> matches = new ArrayList<>();
    List<List<String>> rows = new ArrayList<>();
    for (ServiceLoad load : results.loads()) {
      for (int rate : results.settings().rates()) {
        Optional<CellTime> ours = cheapest(load, rate, false);
        Optional<CellTime> peer = cheapest(load, rate, true);
        Optional<Match> match = ours.flatMap(one -> peer.map(other -> new Match(one, other)));
        match.ifPresent(matches::add);
        if (ours.isPresent() || peer.isPresent()) {
          rows.add(List.of(
              load.name() + " at " + Numbers.count(rate) + "/s",
              figures(ours),
              figures(peer),
              match
                  .map(Match::ratio)
                  .map(ratio -> Numbers.times(ratio.value()) + " ("
                      + Phrases.interval(ratio.estimate()) + ")")
                  .orElse("-")));
        }
      }
    }
    return matches.isEmpty()
        ? List.of()
        : List.of(
            Block.conclusion(sentence(matches)),
            new Table(
                List.of(
                    "Load",
                    "Ours: CPU per timer; p99 lateness",
                    "The peer",
                    "Our CPU over the peer's"),
                rows));
  }

  private String sentence(List<Match> matches) {
    List<Verdict> verdicts =
        matches.stream().map(match -> match.ratio().verdict()).toList();
    int less = Collections.frequency(verdicts, Verdict.FASTER);
    int more = Collections.frequency(verdicts, Verdict.SLOWER);
    DoubleSummaryStatistics ratios =
        matches.stream().mapToDouble(match -> match.ratio().value()).summaryStatistics();
    return ("Of the services that keep up, the cheapest of ours takes %s the CPU of the cheapest peer."
            + " Of %s, it is shown to take less at %d and more at %d, and its p99 lateness is higher at %d.")
        .formatted(
            Stream.of(ratios.getMin(), ratios.getMax())
                .map(Numbers::times)
                .distinct()
                .collect(joining(" to ")),
            Phrases.plural(matches.size(), "load"),
            less,
            more,
            matches.stream()
                .filter(match -> lateness(match.ours) > lateness(match.peer))
                .count());
  }

  private Optional<CellTime> cheapest(ServiceLoad load, int rate, boolean peers) {
    List<String> peerNames =
        results.settings().peers().stream().map(PeerService::toString).toList();
    return results.services().stream()
        .filter(service -> peerNames.contains(service) == peers)
        .flatMap(
            service -> results.analysis().row(ServiceCells.at(service, load.name(), rate)).stream())
        .filter(row -> !results.isOverloaded(row.cell()))
        .min(Comparator.comparingDouble(row -> row.time().mean()));
  }

  private String figures(Optional<CellTime> service) {
    return service
        .map(row -> row.structure() + ": "
            + Numbers.nanos(results.figure(row.cell(), ServiceMetric.CPU_NS_PER_TIMER)) + "; "
            + Numbers.nanos(lateness(row)))
        .orElse("none kept up");
  }

  private double lateness(CellTime row) {
    return results.figure(row.cell(), ServiceMetric.LATE_P99_NS);
  }
}
