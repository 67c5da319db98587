package dev.timerbench.harness.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.config.Entrant;
import dev.timerbench.harness.config.KnownStructures;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadPoint;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.experiment.tape.TapeStore;
import dev.timerbench.harness.experiment.tape.advice.Advice;
import dev.timerbench.harness.experiment.tape.advice.AdviceQuery;
import dev.timerbench.harness.experiment.tape.advice.Requirements;
import dev.timerbench.harness.experiment.tape.advice.TickLength;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.workloads.Clock;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Bounds;
import dev.timerbench.workloads.generated.Delays;
import dev.timerbench.workloads.generated.TapeMismatchException;
import dev.timerbench.workloads.generated.TapeTooLargeException;
import dev.timerbench.workloads.generated.TimerKind;
import dev.timerbench.workloads.generated.Workload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "advise",
    description = "Measures your own case, and says which structure to use.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  timerbench advise --timers 200k --timeout 30s --stopped 95%% --tick 1ms --max-lateness 10ms",
      "  timerbench advise --timers 50k --workload my-service.toml",
      "  timerbench advise --trace recording.csv --copies 100"
    })
final class AdviseCommand extends Subcommand {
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
          "In place of --timeout: a TOML file, of which its one workload is used, or a preset's name.")
  @Nullable
  String workload;

  @Mixin
  TraceOptions trace;

  @Option(
      names = "--owner-bytes",
      paramLabel = "N",
      description =
          "The size of the connection or request that each event also touches; by default the workload's, or 64.")
  @Nullable
  String ownerBytes;

  @Option(
      names = "--tick",
      paramLabel = "TIME",
      description = "The length of a tick; by default 1ms.")
  String tickLength = "1ms";

  @Option(
      names = "--max-lateness",
      paramLabel = "TIME",
      description = "How late a timer may fire; by default not at all.")
  String maxLateness = "0";

  @Option(
      names = "--max-timeout",
      paramLabel = "TIME",
      description =
          "The longest timeout that you will ever set, if that is beyond the load's or the load has none.")
  String maxTimeout = "0";

  @Option(
      names = "--structures",
      paramLabel = "SPEC,...",
      description = "The candidates; by default all of ours, and any plug-in's.")
  List<String> structures = new ArrayList<>();

  @Mixin
  StopOptions stop;

  @Mixin
  PluginOption plugins;

  @Mixin
  OutOption out;

  @Override
  public Integer call() {
    TickLength tick = TickLength.parse(tickLength);
    double lateness = tick.in("--max-lateness", maxLateness);
    long longestEver = (long) Math.ceil(tick.in("--max-timeout", maxTimeout));
    AdviceQuery question = question(tick);
    KnownStructures known = plugins.structures();
    Planner planner = stop.applyTo(new Planner(Profiles.builtIn("advise"), known))
        .structures(Arguments.specs(structures))
        .loads(question.points().stream().map(WorkloadPoint::load).distinct().toList())
        .axis(
            WorkloadAxis.TIMERS,
            question.points().stream().map(place -> place.point().timers()).toList())
        .axis(
            WorkloadAxis.OWNER_BYTES,
            List.of(question.stated().point().get(WorkloadAxis.OWNER_BYTES)));
    Plan candidates = planner.plan();

    Tape tape = tape(question.stated(), candidates.seed());
    Requirements needs = new Requirements(
        tick, lateness, longestNeeded(question.stated().load(), tape, longestEver));
    Map<String, String> ruledOut = new LinkedHashMap<>();
    for (Entrant entrant : candidates.entrants()) {
      needs
          .objection(known.parse(entrant.spec()).guarantees(tape.ids(), tape.longestDelay()))
          .ifPresent(reason -> ruledOut.put(entrant.spec(), reason));
    }
    List<String> left = candidates.entrants().stream()
        .map(Entrant::spec)
        .filter(spec -> !ruledOut.containsKey(spec))
        .toList();
    if (left.isEmpty()) {
      throw new InputException("every candidate is ruled out: " + ruledOut);
    }

    Path folder = out.create("advise");
    Run run = Run.begin(planner.structures(left).plan(), Shard.WHOLE);
    Analysis analysis = Runs.measure(folder, run, this, question::measure);
    Advice.print(out(), question, analysis, ruledOut);
    Runs.write(Runs.report(analysis), folder, out());
    return Runs.exitStatus(analysis);
  }

  /** {@code stated} is 0 unless the user gave it. */
  private static long longestNeeded(WorkloadSource load, Tape tape, long stated) {
    if (load instanceof WorkloadSource.Generated generated
        && !generated.workload().hasLongestDelay()) {
      return stated == 0 ? Guarantees.UNBOUNDED : stated;
    }
    return Math.max(stated, tape.longestDelay());
  }

  private AdviceQuery question(TickLength tick) {
    if (Stream.of(timeout, workload, trace.file).filter(Objects::nonNull).count() != 1) {
      throw new InputException("describe the load with one of --timeout, --workload and --trace");
    }
    if (timeout == null && (stopped != null || resets != null)) {
      throw new InputException(
          "--stopped and --resets go with --timeout; a workload or a trace has its own");
    }
    if (trace.file != null && timers != null) {
      throw new InputException("a trace takes the place of --timers; scale it with --copies");
    }
    return trace
        .load()
        .map(load -> AdviceQuery.of(load, ownerBytesOr(AdviceQuery.USUAL_OWNER_BYTES)))
        .orElseGet(() -> generated(tick));
  }

  private int ownerBytesOr(int otherwise) {
    double bytes = ownerBytes == null ? otherwise : Arguments.number("--owner-bytes", ownerBytes);
    WorkloadAxis.OWNER_BYTES.check(bytes);
    return (int) bytes;
  }

  private AdviceQuery generated(TickLength tick) {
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
      load = new WorkloadSource.Generated("my-workload", fromFlags(requireNonNull(timeout), tick));
    }
    return AdviceQuery.of(
        load,
        (int) count,
        ownerBytesOr(load.workload().ownerBytesOr(AdviceQuery.USUAL_OWNER_BYTES)));
  }

  private static Profiles.Loaded workloadFile(String path) {
    if (!Files.exists(Path.of(path))) {
      throw new InputException("unknown workload '" + path + "'; give a TOML file, or choose from "
          + String.join(", ", Profiles.presets().keySet()));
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

  private static Tape tape(WorkloadPoint place, long seed) {
    try {
      return TapeStore.make(place, 0, seed);
    } catch (TapeTooLargeException | TapeMismatchException e) {
      throw new InputException("cannot measure this load: " + e.getMessage());
    }
  }
}
