package dev.timerbench.harness.experiment.services;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Timing;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The tables that sum up the services, the first of which is ours. */
record ServiceSummary(ResultsByRate results) {
  /** Returns a heading, a note and a table for each. */
  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>(rates());
    if (results.services().size() > 1) {
      blocks.addAll(cpu());
    }
    if (results.settings().idleTimers() > 0) {
      blocks.addAll(idle());
    }
    return blocks;
  }

  private List<Block> rates() {
    Timing timing = results.analysis().run().plan().timing();
    double spanNs = 1e6 * timing.iterations() * timing.iterationMs();
    return List.of(
        Block.heading("Highest rate sustained with p99 lateness within "
            + Numbers.number(results.settings().lateLimitMs()) + " ms"),
        Block.text(
            ("A timer is a start or a reset. Rates offered: %s per second; a service's true limit lies"
                    + " below the next one. Lateness counts from the time when a timer was meant to be"
                    + " due. Each figure is the median over its forks, each a span of %s, or up to %s if no collection came sooner.")
                .formatted(
                    results.settings().rates().stream().map(Numbers::count).collect(joining(", ")),
                    Numbers.nanos(spanNs),
                    Numbers.nanos(spanNs * LoadRival.MOST_SPANS))),
        byLoad(results.services(), this::highestRate));
  }

  private List<Block> cpu() {
    List<String> services = results.services();
    return List.of(
        Block.heading("CPU per timer, then that of " + services.getFirst() + " at the same rate"),
        Block.text(
            "At the highest rate that both sustained, since fixed costs shrink as the rate grows. CPU is"
                + " the whole process's, the caller included. A dash means too little to measure in the span."),
        byLoad(services.subList(1, services.size()), this::cpuAgainstOurs));
  }

  private List<Block> idle() {
    return List.of(
        Block.heading("Idle CPU"),
        Block.text("With " + Numbers.count(results.settings().idleTimers())
            + " timers that are hours away."),
        new Table(
            List.of("Service", "Share of a core"),
            results.services().stream()
                .map(service -> List.of(service, idleShare(service)))
                .toList()));
  }

  /** A rate is the highest only if the next one was measured, and was too much. */
  private String highestRate(String service, WorkloadSource load) {
    List<Integer> rates = results.settings().rates();
    List<Integer> sustained = results.sustainedRates(service, load);
    int next = sustained.isEmpty() ? 0 : rates.indexOf(Collections.max(sustained)) + 1;
    boolean bounded = next < rates.size()
        && results.analysis().isMeasured(ServiceCells.at(service, load.name(), rates.get(next)));
    if (sustained.isEmpty()) {
      return bounded ? "under " + perSecond(rates.getFirst()) : "not measured";
    }
    return (bounded ? "" : "at least ") + perSecond(rates.get(next - 1));
  }

  private String cpuAgainstOurs(String service, WorkloadSource load) {
    String ours = results.services().getFirst();
    return results.sustainedRates(service, load).stream()
        .filter(results.sustainedRates(ours, load)::contains)
        .max(Integer::compare)
        .map(rate ->
            cpuAt(service, load, rate) + " / " + cpuAt(ours, load, rate) + " at " + perSecond(rate))
        .orElse(
            results.measured(service, load).findAny().isEmpty()
                ? "not measured"
                : "no rate in common");
  }

  private String cpuAt(String service, WorkloadSource load, int rate) {
    return Numbers.nanos(results.figure(
        ServiceCells.at(service, load.name(), rate), ServiceMetric.CPU_NS_PER_TIMER));
  }

  private String idleShare(String service) {
    double share = results.figure(ServiceCells.idle(service), ServiceMetric.SHARE_OF_A_CORE);
    return share == 0
        ? "under "
            + Numbers.percent(
                ProcessUsage.CPU_STEP_NS / (1e6 * results.settings().idleMs()))
        : Numbers.percent(share);
  }

  private Table byLoad(List<String> services, BiFunction<String, WorkloadSource, String> figure) {
    return new Table(
        Stream.concat(Stream.of("Service"), results.loads().stream().map(WorkloadSource::name))
            .toList(),
        services.stream()
            .map(service -> Stream.concat(
                    Stream.of(service),
                    results.loads().stream().map(load -> figure.apply(service, load)))
                .toList())
            .toList());
  }

  private static String perSecond(int rate) {
    return Numbers.count(rate) + "/s";
  }
}
