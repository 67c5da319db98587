package dev.timerbench.harness.experiment.services;

import static java.util.stream.Collectors.joining;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.report.Numbers;
import dev.timerbench.harness.report.Table;
import dev.timerbench.harness.threads.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The tables that sum up the services, the first of which is ours. */
record ServiceSummary(
    Plan plan, ServicesSettings sweeps, List<String> services, ResultsByRate ladders) {
  List<Page.Section> sections() {
    List<Page.Section> sections = new ArrayList<>(List.of(rates()));
    if (services.size() > 1) {
      sections.add(cpu());
    }
    if (sweeps.idleTimers() > 0) {
      sections.add(idle());
    }
    return sections;
  }

  private Page.Section rates() {
    long spanMs = (long) plan.timing().iterations() * plan.timing().iterationMs();
    return headline(
        "Highest rate sustained with p99 lateness within " + Numbers.number(sweeps.lateLimitMs())
            + " ms",
        ("A timer is a start or a reset. Rates offered: %s per second; a service's true limit lies"
                + " below the next one. Lateness counts from the time when a timer was meant to be"
                + " due. Each figure is from %s of %s, or up to %s if no collection came sooner.")
            .formatted(
                sweeps.rates().stream().map(Numbers::count).collect(joining(", ")),
                plan.timing().forks() == 1
                    ? "one span"
                    : "the median of " + plan.timing().forks() + " spans",
                Numbers.nanos(1e6 * (double) spanMs),
                Numbers.nanos(1e6 * (double) spanMs * ServicesMeter.MOST_SPANS)),
        byLoad(services, this::highestRate));
  }

  private Page.Section cpu() {
    return headline(
        "CPU per timer, then that of " + services.get(0) + " at the same rate",
        "At the highest rate that both sustained, since fixed costs shrink as the rate grows. CPU is"
            + " the whole process's, the caller included. A dash means too little to measure in the span.",
        byLoad(services.subList(1, services.size()), this::cpuAgainstOurs));
  }

  private Page.Section idle() {
    return headline(
        "Idle CPU",
        "With " + Numbers.count(sweeps.idleTimers()) + " timers that are hours away.",
        new Table(
            List.of("Service", "Share of a core"),
            services.stream()
                .map(service -> List.of(service, idleShare(service)))
                .toList()));
  }

  /** A rate is the highest only if the next one was measured, and was too much. */
  private String highestRate(String service, WorkloadSource load) {
    List<Integer> rates = sweeps.rates();
    List<ServiceCell> sustained = ladders.sustained(service, load);
    int next = sustained.isEmpty()
        ? 0
        : rates.indexOf(sustained.get(sustained.size() - 1).offeredPerS()) + 1;
    boolean bounded = next < rates.size()
        && ladders.at(new ServiceCell(service, load.name(), rates.get(next))).succeeded();
    if (sustained.isEmpty()) {
      return bounded ? "under " + rate(rates.get(0)) : "not measured";
    }
    return (bounded ? "" : "at least ") + rate(rates.get(next - 1));
  }

  private String cpuAgainstOurs(String service, WorkloadSource load) {
    String ours = services.get(0);
    return ladders.sustained(service, load).stream()
        .filter(cell -> ladders.isSustained(ladders.at(cell.of(ours))))
        .reduce((lower, higher) -> higher)
        .map(cell -> cpuAt(cell) + " / " + cpuAt(cell.of(ours)) + " at " + rate(cell.offeredPerS()))
        .orElse("no rate in common");
  }

  private String cpuAt(ServiceCell cell) {
    return Numbers.nanos(Metric.CPU_NS_PER_TIMER.of(ladders.at(cell)));
  }

  private String idleShare(String service) {
    double share = ladders.at(ServiceCell.idle(service)).median(Reading::shareOfACore);
    return share == 0
        ? "under " + Numbers.percent(ProcessUsage.CPU_STEP_NS / (1e6 * sweeps.idleMs()))
        : Numbers.percent(share);
  }

  private Table byLoad(List<String> rows, BiFunction<String, WorkloadSource, String> cell) {
    return new Table(
        Stream.concat(Stream.of("Service"), plan.loads().stream().map(WorkloadSource::name))
            .toList(),
        rows.stream()
            .map(service -> Stream.concat(
                    Stream.of(service),
                    plan.loads().stream().map(load -> cell.apply(service, load)))
                .toList())
            .toList());
  }

  private static String rate(int perS) {
    return Numbers.count(perS) + "/s";
  }

  private static Page.Section headline(String title, String text, Table table) {
    return new Page.Section(title, text, true, table, List.of());
  }
}
