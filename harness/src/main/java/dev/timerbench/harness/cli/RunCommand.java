package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.Axis;
import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.config.Shard;
import dev.timerbench.harness.config.Sweeps;
import dev.timerbench.harness.config.WorkloadAxis;
import dev.timerbench.harness.config.profile.Planner;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.experiment.tape.page.Summary;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.harness.record.Run;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.stats.Analysis;
import dev.timerbench.harness.threads.StudyRun;
import dev.timerbench.workloads.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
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
final class RunCommand implements Callable<Integer> {
  @CommandLine.Spec
  CommandSpec command;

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
  OutOption out;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Measure only part I of N; report joins the parts.")
  String shard = Shard.WHOLE.toString();

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description = "Measure what an interrupted run is missing, and the cells that failed.")
  @Nullable
  Path resume;

  @Override
  public Integer call() {
    if (resume != null) {
      return resume(resume);
    }
    Profiles.Loaded loaded = Profiles.load(profile);
    Optional<Sweeps> study = loaded.profile().study();
    if (study.isPresent()) {
      return Studies.run(study.get(), () -> plan(loaded), out.folder, command.commandLine());
    }
    Run run = Runs.begin(plan(loaded), Shard.parse(shard));
    return complete(run, out.create(run.plan().profile()));
  }

  private int complete(Run run, Path folder) {
    Runs.announce(folder, command.commandLine());
    Analysis analysis = Runs.measure(folder, run, command.commandLine(), Session::complete);
    Summary.print(command.commandLine().getOut(), analysis);
    return Runs.finish(folder, analysis, command.commandLine());
  }

  private Plan plan(Profiles.Loaded loaded) {
    Planner planner = stop.applyTo(new Planner(loaded, plugins.plugins()))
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
    trace.load().ifPresent(load -> {
      if (!workloads.isEmpty() || !timers.isEmpty()) {
        throw new InputException(
            "a trace takes the place of --workloads and --timers; scale it with --copies");
      }
      planner.loads(List.of(load));
    });
    return planner.plan();
  }

  private int resume(Path folder) {
    if (command.commandLine().getParseResult().matchedArgs().size() > 1) {
      throw new InputException("--resume takes everything from the saved run; give it alone");
    }
    RunFile file = RunFile.in(folder);
    Folders.claim(folder);
    if (file.holdsStudy()) {
      return Studies.resume(file.read(StudyRun.class), folder, command.commandLine());
    }
    Run run = file.run();
    if (run.origins().size() > 1) {
      throw new InputException(folder + " holds joined shards; resume each shard's own folder");
    }
    run.origins().get(0).checkSameAsHere();
    return complete(run, folder);
  }
}
