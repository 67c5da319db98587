package dev.timerbench.harness.config.profile;

import dev.timerbench.harness.config.Timing;
import dev.timerbench.workloads.generated.Workload;
import java.util.List;
import java.util.Map;

/**
 * A profile's keys, with the defaults filled in.
 *
 * @param workloads names of presets, or of entries in {@code workload}
 * @param sweep the values of axes other than the number of timers
 * @param pairs rivals whose crossovers are located besides the usual ones, two specs each
 * @param workload the profile's own workloads, by name
 */
public record Profile(
    String description,
    List<String> structures,
    List<String> workloads,
    List<Integer> timers,
    Map<String, List<Double>> sweep,
    List<List<String>> pairs,
    long seed,
    Timing timing,
    Map<String, Workload> workload) {}
