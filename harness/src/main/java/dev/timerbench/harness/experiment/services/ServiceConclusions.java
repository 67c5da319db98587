package dev.timerbench.harness.experiment.services;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.CellTime;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What a run of services shows: each peer against the service of ours that would replace it. */
record ServiceConclusions(ResultsByRate results) {

  /** The times of a peer and of ours, at each load and rate where both keep up. */
  private record Contest(Pair pair, List<CellTime> peers, List<CellTime> ours) {

    List<Ratio> ratios() {
      return IntStream.range(0, ours.size())
          .mapToObj(i -> Ratio.of(ours.get(i), peers.get(i)))
          .toList();
    }

    Ratio overall() {
      return Ratio.overall(ratios());
    }
  }

  List<Block> blocks() {
    List<Contest> contests = results.replacements().stream()
        .map(this::contest)
        .filter(contest -> !contest.ours.isEmpty())
        .toList();
    return contests.isEmpty()
        ? List.of()
        : List.of(
            Block.conclusion(sentence(contests)),
            new Table(
                List.of(
                    "Peer",
                    "Ours",
                    "Our CPU over the peer's",
                    "Least to most",
                    "Loads",
                    "Loads where we are later at p99"),
                contests.stream().map(this::row).toList()),
            Block.note(
                "A ratio is the geometric mean over the loads at which both keep up, with its 95% interval. A load is one workload at one rate."));
  }

  private Contest contest(Pair pair) {
    Contest contest = new Contest(pair, new ArrayList<>(), new ArrayList<>());
    for (ServiceLoad load : results.loads()) {
      for (int rate : results.settings().rates()) {
        results
            .cpu(pair.first(), load, rate)
            .ifPresent(peer -> results.cpu(pair.second(), load, rate).ifPresent(ours -> {
              contest.peers.add(peer);
              contest.ours.add(ours);
            }));
      }
    }
    return contest;
  }

  private static String sentence(List<Contest> contests) {
    Map<Verdict, List<String>> peers = contests.stream()
        .collect(groupingBy(
            contest -> contest.overall().verdict(),
            TreeMap::new,
            mapping(contest -> contest.pair.first(), toList())));
    return peers.entrySet().stream()
        .map(group -> switch (group.getKey()) {
              case FASTER -> "Ours takes less CPU than ";
              case SLOWER -> "Ours takes more CPU than ";
              case EQUAL -> "Ours takes as much CPU as ";
              case UNDECIDED -> "No difference in CPU is shown against ";
            }
            + Phrases.list(group.getValue().stream().distinct().toList()) + ".")
        .collect(joining(" "));
  }

  private List<String> row(Contest contest) {
    DoubleSummaryStatistics each =
        contest.ratios().stream().mapToDouble(Ratio::value).summaryStatistics();
    long later = IntStream.range(0, contest.ours.size())
        .filter(i -> lateness(contest.ours.get(i)) > lateness(contest.peers.get(i)))
        .count();
    return List.of(
        contest.pair.first(),
        contest.pair.second(),
        Phrases.withInterval(contest.overall()),
        Numbers.measured(each.getMin()) + " to " + Numbers.measured(each.getMax()),
        Long.toString(each.getCount()),
        Long.toString(later));
  }

  private double lateness(CellTime row) {
    return results.figure(row.cell(), ServiceMetric.LATE_P99_NS);
  }
}
