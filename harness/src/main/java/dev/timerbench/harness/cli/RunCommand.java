package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.WorkloadSource;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.workloads.InputException;
import dev.timerbench.workloads.trace.TraceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Measures structures, locates their crossovers and writes a report.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  timerbench run",
      "  timerbench run --structures binary-heap,hashed-wheel:slots=512 --workloads cancel --timers 1,1k,1M",
      "  timerbench run --workloads expiry --timers 10,1k,100k --sweep stopped=0,0.5,0.95",
      "  timerbench run --plugin old=v1.jar --plugin new=v2.jar --precision 2%% --time 10m",
      "  timerbench run contention --structures go-heap",
      "  timerbench run --trace recording.csv"
    })
final class RunCommand extends Subcommand {
  /** An option applies only if the profile's experiment uses its key. */
  private static final Map<String, String> PROFILE_KEYS = Map.ofEntries(
      Map.entry("--structures", "structures"),
      Map.entry("--plugin", "structures"),
      Map.entry("--workloads", "workloads"),
      Map.entry("--timers", "timers"),
      Map.entry("--trace", "timers"),
      Map.entry("--copies", "timers"),
      Map.entry("--facility", "timers"),
      Map.entry("--sweep", "sweep"),
      Map.entry("--pair", "pairs"));

  @Parameters(
      arity = "0..1",
      paramLabel = "PROFILE",
      description = "A built-in profile or a TOML file; by default quick.")
  String profile = Profiles.DEFAULT;

  @Option(
      names = "--structures",
      paramLabel = "SPEC,...",
      description = "These structures, in place of the profile's.")
  List<String> structures = new ArrayList<>();

  @Option(
      names = "--workloads",
      split = ",",
      paramLabel = "NAME",
      description = "These workloads, in place of the profile's.")
  List<String> workloads = new ArrayList<>();

  @Option(
      names = "--timers",
      split = ",",
      paramLabel = "N",
      description = "These numbers of pending timers, such as 1,1k,1M.")
  List<String> timers = new ArrayList<>();

  @Option(
      names = "--sweep",
      paramLabel = "AXIS=V,...",
      description =
          "Also sweep stopped, resets, span, events-per-tick, owner-bytes, or an option such as hashed-wheel:slots.")
  List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--pair",
      paramLabel = "A,B",
      description = "Locate the crossovers of these two first; may be repeated.")
  List<String> pairs = new ArrayList<>();

  @Mixin
  StopOptions stop;

  @Mixin
  TraceOptions trace;

  @Mixin
  PluginOption plugins;

  @Mixin
  RunOptions run;

  @Override
  public Integer call() {
    return run.complete(this, this::plan, out());
  }

  private Plan plan() {
    Profiles.Loaded loaded = Experiments.PROFILES.load(profile);
    for (OptionSpec given : given().matchedOptions()) {
      if (!loaded.uses(PROFILE_KEYS.getOrDefault(given.longestName(), ""))) {
        throw new InputException(given.longestName() + " does not apply to this profile");
      }
    }
    Planner planner = stop.applyTo(new Planner(loaded, plugins.structures()))
        .structures(Arguments.specs(structures))
        .workloads(workloads)
        .axis(WorkloadAxis.TIMERS, Arguments.numbers("--timers", timers));
    for (String sweep : sweeps) {
      String[] sides = sweep.split("=", 2);
      if (sides.length < 2) {
        throw new InputException(
            "--sweep takes an axis and its values, such as stopped=0,0.5,0.95, not '" + sweep
                + "'");
      }
      planner.axis(
          Axis.parse(sides[0]), Arguments.numbers("--sweep", List.of(sides[1].split(",", -1))));
    }
    pairs.forEach(pair -> planner.pair(Arguments.specs(List.of(pair))));
    trace.file().ifPresent(file -> {
      if (!workloads.isEmpty() || !timers.isEmpty()) {
        throw new InputException(
            "a trace takes the place of --workloads and --timers; scale it with --copies");
      }
      planner.loads(List.of(trace.load(TraceFile.read(file), err())));
    });
    Plan plan = planner.plan();
    if (!timers.isEmpty()
        && plan.loads().stream().allMatch(WorkloadSource.Recorded.class::isInstance)) {
      throw new InputException(
          "a recording has its own number of timers; give it as --trace, and scale it with --copies");
    }
    return plan;
  }
}
