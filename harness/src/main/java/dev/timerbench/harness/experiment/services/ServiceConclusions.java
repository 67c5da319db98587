package dev.timerbench.harness.experiment.services;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.Pair;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Phrases;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Ratio;
import dev.timerbench.harness.stats.Verdict;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a run of services shows: each peer against the service of ours that would replace it. */
record ServiceConclusions(ResultsByRate results) {

  /** A peer and ours at one load and rate, at which both keep up. */
  private record BothKeepUp(Ratio cpu, boolean oursIsLater) {}

  /** A peer, and then ours, over all loads and rates. */
  private record Matchup(
      Pair pair, List<BothKeepUp> loads, int onlyPeerKeepsUp, int onlyOursKeepsUp) {

    Optional<Ratio> cpu() {
      return loads.isEmpty()
          ? Optional.empty()
          : Optional.of(Ratio.overall(loads.stream().map(BothKeepUp::cpu).toList()));
    }

    long later() {
      return loads.stream().filter(BothKeepUp::oursIsLater).count();
    }
  }

  List<Block> blocks() {
    List<Matchup> matchups = results.replacements().stream()
        .map(this::matchup)
        .filter(one -> one.loads.size() + one.onlyPeerKeepsUp + one.onlyOursKeepsUp > 0)
        .toList();
    if (matchups.isEmpty()) {
      return List.of();
    }
    List<Block> blocks = new ArrayList<>();
    matchups.stream()
        .collect(groupingBy(one -> one.pair.second(), LinkedHashMap::new, toList()))
        .forEach((ours, own) -> blocks.add(Block.conclusion(sentence(ours, own))));
    blocks.add(new Table(
        List.of(
            "Peer",
            "Our CPU over the peer's",
            "Least to most",
            "Both keep up",
            "Of those, ours later",
            "Only the peer",
            "Only ours",
            "Ours"),
        matchups.stream().map(ServiceConclusions::row).toList()));
    blocks.add(
        Block.note(
            "Ours is the timerbench service that would replace the peer. The counts are of loads, each one workload at one rate."
                + " A ratio is the geometric mean over the loads at which both keep up, with its 95% interval. Later is by the measured p99 lateness, which has no interval."));
    return List.copyOf(blocks);
  }

  private Matchup matchup(Pair pair) {
    List<BothKeepUp> both = new ArrayList<>();
    int onlyPeer = 0;
    int onlyOurs = 0;
    for (ServiceLoad load : results.loads()) {
      for (int rate : results.settings().rates()) {
        Cell peer = ServiceCells.at(pair.first(), load.name(), rate);
        Cell ours = ServiceCells.at(pair.second(), load.name(), rate);
        Optional<Ratio> cpu = results.ratio(pair, load, rate);
        if (cpu.isPresent()) {
          both.add(new BothKeepUp(
              cpu.get(),
              results.figure(ours, ServiceMetric.LATE_P99_NS)
                  > results.figure(peer, ServiceMetric.LATE_P99_NS)));
        } else if (Stream.of(peer, ours)
            .allMatch(cell -> results.analysis().outcome(cell).isPresent())) {
          onlyPeer += results.cpu(pair.first(), load, rate).isPresent() ? 1 : 0;
          onlyOurs += results.cpu(pair.second(), load, rate).isPresent() ? 1 : 0;
        }
      }
    }
    return new Matchup(pair, both, onlyPeer, onlyOurs);
  }

  private static String sentence(String ours, List<Matchup> matchups) {
    List<String> clauses = new ArrayList<>();
    for (Verdict verdict : Verdict.values()) {
      String words = switch (verdict) {
        case FASTER -> "takes less CPU than ";
        case SLOWER -> "takes more CPU than ";
        case EQUAL -> "takes as much CPU as ";
        case UNDECIDED -> "is not shown to differ in CPU from ";
      };
      clause(
              words,
              matchups,
              one -> one.cpu().filter(cpu -> cpu.verdict() == verdict).isPresent())
          .ifPresent(clauses::add);
    }
    clause("is mostly later than ", matchups, one -> 2 * one.later() > one.loads.size())
        .ifPresent(clauses::add);
    clause(
            "falls behind on a load that is within reach of ",
            matchups,
            one -> one.onlyPeerKeepsUp > 0)
        .ifPresent(clauses::add);
    clause(
            "keeps up with a load that overloads ",
            matchups,
            one -> one.loads.isEmpty() && one.onlyOursKeepsUp > 0)
        .ifPresent(clauses::add);
    return ours + " " + String.join(". It ", clauses) + ".";
  }

  private static Optional<String> clause(
      String words, List<Matchup> matchups, Predicate<Matchup> holds) {
    List<String> peers =
        matchups.stream().filter(holds).map(one -> one.pair.first()).toList();
    return peers.isEmpty() ? Optional.empty() : Optional.of(words + Phrases.list(peers));
  }

  private static List<String> row(Matchup one) {
    DoubleSummaryStatistics each =
        one.loads.stream().mapToDouble(load -> load.cpu.value()).summaryStatistics();
    return List.of(
        one.pair.first(),
        one.cpu().map(Phrases::withInterval).orElse("-"),
        one.loads.size() < 2
            ? "-"
            : Numbers.measured(each.getMin()) + " to " + Numbers.measured(each.getMax()),
        Integer.toString(one.loads.size()),
        Long.toString(one.later()),
        Integer.toString(one.onlyPeerKeepsUp),
        Integer.toString(one.onlyOursKeepsUp),
        one.pair.second());
  }
}
