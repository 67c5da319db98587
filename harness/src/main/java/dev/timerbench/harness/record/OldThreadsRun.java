package dev.timerbench.harness.record;

import dev.timerbench.harness.config.Cell;
import dev.timerbench.harness.config.ExperimentConfig;
import dev.timerbench.harness.config.NamedAxis;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A run of contention or services in formats 1 to 3, which had an entry for each fork. */
record OldThreadsRun(int format, Plan plan, RunOrigin origin, OldStudy study) {
  /** Less CPU time than this was mostly the clock's rounding, and gave no figure. */
  private static final double LEAST_CPU_NS = 100_000_000;

  record OldStudy(String track, ObjectNode sweeps, List<OldFork> results) {}

  record OldFork(JsonNode cell, Status status, String reason, JsonNode reading) {}

  Run migrate() {
    boolean contention = study.track.equals("contention");
    Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
    for (OldFork fork : study.results) {
      Cell cell = contention ? contentionCell(fork.cell) : serviceCell(fork.cell);
      outcomes.merge(
          cell,
          fork.status == Status.OK
              ? Outcome.of(
                  cell,
                  new Replicate(
                      Replicate.NO_RACE,
                      contention ? contentionSamples(fork.reading) : serviceSamples(fork.reading)),
                  0)
              : Outcome.without(cell, fork.status, fork.reason),
          Outcome::and);
    }
    return new Run(
        Run.FORMAT,
        plan.with(new ExperimentConfig(study.track, study.sweeps)),
        List.of(origin.migratedFrom(format)),
        List.copyOf(outcomes.values()));
  }

  private static Cell contentionCell(JsonNode cell) {
    Point point = Point.ORIGIN;
    for (String axis : List.of("threads", "cross-shard-share")) {
      point = point.with(new NamedAxis(axis), cell.required(axis).asDouble());
    }
    return new Cell(
        cell.required("structure").asString(), cell.required("sharding").asString(), point);
  }

  private static Map<String, List<Double>> contentionSamples(JsonNode reading) {
    List<Double> rates =
        reading.required("events-per-s").valueStream().map(JsonNode::asDouble).toList();
    return Map.of(
        "events_per_s",
        rates,
        "wall_ns_per_event",
        List.of(1e9 / rates.stream().mapToDouble(rate -> rate).average().orElseThrow()),
        "expired_share",
        List.of(reading.required("expired-share").asDouble()));
  }

  private static Cell serviceCell(JsonNode cell) {
    String service = cell.required("service").asString();
    double rate = cell.required("offered-per-s").asDouble();
    return new Cell(
        service.equals("no service") ? Cell.FLOOR : service,
        cell.required("workload").asString(),
        rate == 0 ? Point.ORIGIN : Point.ORIGIN.with(new NamedAxis("offered-per-s"), rate));
  }

  private static Map<String, List<Double>> serviceSamples(JsonNode reading) {
    JsonNode used = reading.required("used");
    double timers = reading.required("timers").asDouble();
    double wallNs = used.required("wall-ns").asDouble();
    double cpuNs = used.required("cpu-ns").asDouble();
    Map<String, List<Double>> samples = new TreeMap<>();
    samples.put("achieved_per_s", List.of(1e9 * timers / wallNs));
    samples.put("cpu_ns_per_timer", List.of(cpuNs < LEAST_CPU_NS ? Double.NaN : cpuNs / timers));
    samples.put(
        "alloc_bytes_per_timer", List.of(used.required("allocated-bytes").asDouble() / timers));
    samples.put("gc_share", List.of(1e6 * used.required("gc-ms").asDouble() / wallNs));
    samples.put("share_of_a_core", List.of(cpuNs / wallNs));
    for (String key : List.of("late-p50-ns", "late-p99-ns", "late-p999-ns", "late-max-ns")) {
      samples.put(key.replace('-', '_'), List.of(reading.required(key).asDouble(Double.NaN)));
    }
    samples.values().removeIf(value -> !Double.isFinite(value.getFirst()));
    return samples;
  }
}
