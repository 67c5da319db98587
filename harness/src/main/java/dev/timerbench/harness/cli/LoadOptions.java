package dev.timerbench.harness.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.advice.TickLength;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.generated.Bounds;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import dev.timerbench.workloads.trace.NamedTrace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options with which a user describes their own load. */
final class LoadOptions {
  /** A workload, and how many of its timers are pending at once. */
  record Sized(WorkloadSource.Generated load, int timers) {}

  @Option(
      names = "--timers",
      paramLabel = "N",
      description = "How many timers are pending at once.")
  @Nullable
  String timers;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "Their timeout, such as 30s, or a range such as 1s..30s.")
  @Nullable
  String timeout;

  @Option(
      names = "--stopped",
      paramLabel = "SHARE",
      description = "The share stopped before they fire, such as 95%%; by default 0.")
  @Nullable
  String stopped;

  @Option(
      names = "--resets",
      paramLabel = "N",
      description = "How often each is postponed, on average; by default 0.")
  @Nullable
  String resets;

  @Option(
      names = "--workload",
      paramLabel = "FILE",
      description =
          "In place of --timeout: a TOML file, of which its one workload is used, or a name that list shows.")
  @Nullable
  String workload;

  @Mixin
  TraceOptions trace;

  @Option(
      names = "--tick",
      paramLabel = "TIME",
      description = "The length of a tick; by default 1ms.")
  String tickLength = "1ms";

  TickLength tick() {
    return TickLength.parse(tickLength);
  }

  /** Checks that there is one load, and returns its file if it is a trace. */
  Optional<Path> traceFile() {
    if (Stream.of(timeout, workload, trace.file).filter(Objects::nonNull).count() != 1) {
      throw new InputException("describe the load with one of --timeout, --workload and --trace");
    }
    if (timeout == null && (stopped != null || resets != null)) {
      throw new InputException(
          "--stopped and --resets go with --timeout; a workload or a trace has its own");
    }
    if (workload != null && NamedTrace.named(workload).isPresent()) {
      trace.file = Path.of(workload);
      workload = null;
    }
    if (trace.file != null && timers != null) {
      throw new InputException("a trace takes the place of --timers; scale it with --copies");
    }
    return trace.file();
  }

  /** Returns a load that is no trace. */
  Sized workload() {
    Profiles.Loaded file = workload == null || Profiles.presets().containsKey(workload)
        ? null
        : workloadFile(workload);
    if (timers == null && (file == null || file.profile().timers().size() != 1)) {
      throw new InputException("say how many timers are pending at once, such as --timers 200k");
    }
    double count = timers != null
        ? Arguments.number("--timers", timers)
        : requireNonNull(file).profile().timers().getFirst();
    WorkloadAxis.TIMERS.check(count);
    WorkloadSource.Generated load;
    if (file != null) {
      var only = file.profile().workload().entrySet().iterator().next();
      load = new WorkloadSource.Generated(only.getKey(), only.getValue());
    } else if (workload != null) {
      load = new WorkloadSource.Generated(
          workload, requireNonNull(Profiles.presets().get(workload)));
    } else {
      load =
          new WorkloadSource.Generated("my-workload", fromFlags(requireNonNull(timeout), tick()));
    }

    return new Sized(load, (int) count);
  }

  private static Profiles.Loaded workloadFile(String path) {
    if (!Files.exists(Path.of(path))) {
      throw new InputException("unknown workload '" + path + "'; give a TOML file, or choose from "
          + String.join(", ", Profiles.workloadNames()));
    }
    Profiles.Loaded file = Experiments.PROFILES.load(path);
    if (file.profile().workload().size() != 1) {
      throw new InputException(path + " must have exactly one [workload.NAME] table, but has "
          + file.profile().workload().size());
    }
    if (!file.profile().sweep().isEmpty()) {
      throw file.source().error(List.of("sweep"), "advise measures one load; use run for a sweep");
    }
    return file;
  }

  private Workload fromFlags(String timeout, TickLength tick) {
    long[] ends = Arrays.stream(timeout.split("\\.\\.|-", 2))
        .mapToLong(end -> (long) Math.ceil(tick.in("--timeout", end)))
        .sorted()
        .toArray();
    double share = Arguments.number("--stopped", requireNonNullElse(stopped, "0"));
    double postponements = Arguments.number("--resets", requireNonNullElse(resets, "0"));
    if (share > 1) {
      throw new InputException("--stopped is a share such as 95% or 0.95, not " + stopped);
    }
    Bounds.check(
        "--timeout, in ticks,", (double) ends[0], share + postponements > 0 ? 2 : 1, (double)
            Delays.LIMIT);
    Delays delay =
        ends.length == 1 ? new Delays.Fixed(ends[0]) : new Delays.Uniform(ends[0], ends[1]);
    return new Workload(
        "Timeouts of " + timeout + " at " + tickLength + " a tick",
        List.of(new TimerKind(1, delay, share, null, postponements, null, 0)),
        Clock.WAKEUP,
        0,
        0,
        null);
  }
}
