package dev.timerbench.harness.cli;

import static java.util.Objects.requireNonNullElse;

import dev.timerbench.harness.advice.Advice;
import dev.timerbench.harness.advice.AdviceQuery;
import dev.timerbench.harness.advice.Requirements;
import dev.timerbench.harness.advice.ServiceQuery;
import dev.timerbench.harness.advice.StructureAdvice;
import dev.timerbench.harness.advice.SwitchAdvice;
import dev.timerbench.harness.advice.TickLength;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.experiment.services.ServicesExperiment;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.NoTimersException;
import dev.timerbench.workloads.trace.TraceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "advise",
    description =
        "Measures your own load, and says whether to change your timer service, or which structure to use.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  timerbench advise --trace trace.csv",
      "  timerbench advise --current jdk-executor --timers 5k --timeout 2s --stopped 99%%",
      "  timerbench advise --timers 200k --timeout 30s --stopped 95%% --tick 1ms --max-lateness 10ms",
      "  timerbench advise --timers 50k --workload my-service.toml"
    })
final class AdviseCommand extends Subcommand {
  private static final String NO_SERVICE = "none";

  @Mixin
  LoadOptions load;

  @Option(
      names = "--current",
      paramLabel = "SERVICE",
      description =
          "The service that you have, to be compared with ours; see list. By default a recording's own. With none, the structures are ranked.")
  @Nullable
  String current;

  @Option(
      names = "--owner-bytes",
      paramLabel = "N",
      description =
          "The size of the connection or request that each event also touches; by default the workload's, or 64.")
  @Nullable
  String ownerBytes;

  @Option(
      names = "--max-lateness",
      paramLabel = "TIME",
      description = "How late a timer may fire; by default not at all, or for a service any time.")
  @Nullable
  String maxLateness;

  @Option(
      names = "--max-timeout",
      paramLabel = "TIME",
      description =
          "The longest timeout that you will ever set, if that is beyond the load's or the load has none.")
  String maxTimeout = "0";

  @Option(
      names = "--structures",
      paramLabel = "SPEC,...",
      description =
          "The candidates; by default all of ours, or for a service adaptive, and any plug-in's.")
  List<String> structures = new ArrayList<>();

  @Mixin
  StopOptions stop;

  @Mixin
  PluginOption plugins;

  @Mixin
  OutOption out;

  @Override
  public Integer call() {
    Advice advice;
    try {
      advice = load.traceFile().map(this::onTrace).orElseGet(this::onWorkload);
    } catch (NoTimersException quiet) {
      if (!quiet.showsQuiet() || ranksStructures()) {
        throw quiet;
      }
      out().println("Not worth changing. " + quiet.getMessage() + ".");
      return 0;
    }
    Path folder = out.create("advise");
    Analysis analysis =
        Runs.measure(folder, Run.begin(advice.plan(), Shard.WHOLE), this, advice::measure);
    advice.print(out(), analysis);
    Runs.write(Runs.report(analysis), folder, out());
    advice.snippet(analysis).ifPresent(snippet -> out().print("\n" + snippet));
    return Runs.exitStatus(analysis);
  }

  private Advice onTrace(Path file) {
    TraceFile read = TraceFile.read(file);
    if (current == null ? !read.isRecording() : ranksStructures()) {
      WorkloadSource.Recorded trace = load.trace.load(read, err());
      return structures(AdviceQuery.of(trace, ownerBytesOr(AdviceQuery.USUAL_OWNER_BYTES)));
    }
    return service(ServiceQuery.of(file, read, load.trace.facility, load.trace.copies, current));
  }

  private Advice onWorkload() {
    LoadOptions.Sized sized = load.workload();
    if (current == null || ranksStructures()) {
      int usual = sized.load().workload().ownerBytesOr(AdviceQuery.USUAL_OWNER_BYTES);
      return structures(AdviceQuery.of(sized.load(), sized.timers(), ownerBytesOr(usual)));
    }
    return service(ServiceQuery.of(sized.load(), sized.timers(), current));
  }

  private boolean ranksStructures() {
    return NO_SERVICE.equalsIgnoreCase(current);
  }

  private Advice structures(AdviceQuery question) {
    TickLength tick = load.tick();
    Requirements stated = new Requirements(
        tick, tick.in("--max-lateness", requireNonNullElse(maxLateness, "0")), (long)
            Math.ceil(tick.in("--max-timeout", maxTimeout)));
    return new StructureAdvice(question, stated, planner(Profiles.builtIn("advise")));
  }

  private Advice service(ServiceQuery question) {
    if (!load.tick().equals(TickLength.MILLISECOND)) {
      throw new InputException(
          "a service is measured at 1 ms a tick; for another --tick, rank the structures with --current none");
    }
    if (ownerBytes != null) {
      throw new InputException("--owner-bytes is for ranking the structures, with --current none");
    }

    return new SwitchAdvice(
        question,
        maxLateness == null
            ? Double.POSITIVE_INFINITY
            : TickLength.nanos("--max-lateness", maxLateness),
        planner(Experiments.PROFILES.beside(ServicesExperiment.class, "advise")));
  }

  private Planner planner(Profiles.Loaded profile) {
    return stop.applyTo(new Planner(profile, plugins.structures()))
        .structures(Arguments.specs(structures));
  }

  private int ownerBytesOr(int otherwise) {
    double bytes = ownerBytes == null ? otherwise : Arguments.number("--owner-bytes", ownerBytes);
    WorkloadAxis.OWNER_BYTES.check(bytes);
    return (int) bytes;
  }
}
