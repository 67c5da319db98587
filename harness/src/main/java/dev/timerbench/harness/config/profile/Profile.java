package dev.timerbench.harness.config.profile;

import dev.timerbench.harness.config.ContentionSettings;
import dev.timerbench.harness.config.ServicesSettings;
import dev.timerbench.harness.config.Sweeps;
import dev.timerbench.harness.config.Timing;
import dev.timerbench.workloads.generated.Workload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    Map<String, Workload> workload,
    @Nullable ContentionSettings contention,
    @Nullable ServicesSettings services) {

  /** Returns the table that puts it on the track of threads and real time, if it has one. */
  public Optional<Sweeps> study() {
    return Optional.ofNullable(contention != null ? contention : services);
  }
}
