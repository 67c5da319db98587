package dev.timerbench.harness.cli;

import dev.timerbench.harness.config.KnownStructures;
import dev.timerbench.harness.config.profile.Profiles;
import dev.timerbench.structures.Guarantees;
import dev.timerbench.structures.Option;
import dev.timerbench.structures.StructureType;
import dev.timerbench.workloads.agent.calls.Facility;
import dev.timerbench.workloads.trace.NamedTrace;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "list",
    description =
        "Shows the structures with their options and guarantees, the workloads, the services and the profiles.",
    footerHeading = "%nExample:%n",
    footer = "  timerbench list --plugin my.jar")
final class ListCommand extends Subcommand {
  private static final String ENTRY = "  %-22s %s%n";

  @Mixin
  PluginOption plugins;

  @Override
  public Integer call() {
    KnownStructures known = plugins.structures();
    PrintWriter out = out();
    out.println("Structures (a spec is NAME or NAME:option=value,option=value)");
    for (StructureType type : known.catalog().types()) {
      out.printf(
          ENTRY, type.name(), type.summary() + (known.peers().contains(type) ? " (peer)" : ""));
      out.printf(ENTRY, "", inWords(known.parse(type.name()).guarantees(0, Guarantees.UNBOUNDED)));
      for (Option<?> option : type.options()) {
        out.printf(ENTRY, "", "  " + option.name() + "= " + option.accepts());
        out.printf(ENTRY, "", "      " + option.meaning());
      }
    }
    out.printf(
        "%nWorkloads (at 1 ms a tick, so the rate of events follows the number of timers)%n");
    Profiles.presets().forEach((name, workload) -> out.printf(ENTRY, name, workload.description()));
    Stream.of(NamedTrace.values()).forEach(trace -> out.printf(ENTRY, trace, trace.description()));
    printServices(out);
    out.printf("%nProfiles%n");
    Experiments.PROFILES
        .names()
        .forEach(name ->
            out.printf(ENTRY, name, Experiments.PROFILES.load(name).profile().description()));
    return 0;
  }

  private static void printServices(PrintWriter out) {
    out.printf("%nServices (for advise --current, and as record names them)%n");
    for (Facility facility : Facility.values()) {
      out.printf(ENTRY, facility, facility.description());
    }
    out.printf("%nWorkloads that the services profile adds%n");
    Experiments.PROFILES
        .load("services")
        .profile()
        .workload()
        .forEach((name, workload) -> out.printf(ENTRY, name, workload.description()));
  }

  private static String inWords(Guarantees promised) {
    List<String> timing = new ArrayList<>();
    if (promised.earlyTicks() > 0) {
      timing.add("up to " + promised.earlyTicks() + " ticks early");
    }
    if (promised.lateTicks() > 0 || promised.lateShare() > 0) {
      timing.add("late by up to " + promised.lateTicks() + " tick(s)"
          + (promised.lateShare() > 0
              ? String.format(" or %.1f%% of the delay", 100 * promised.lateShare())
              : ""));
    }
    String order = switch (promised.order()) {
      case NONE -> "any order";
      case DEADLINE -> "deadline order";
      case DEADLINE_THEN_ARMING -> "deadline order, ties oldest first";
    };
    return (timing.isEmpty() ? "Exact" : "Fires " + String.join(", ", timing))
        + "; "
        + (promised.range() == Guarantees.UNBOUNDED
            ? "any delay"
            : "delays up to " + promised.range() + " ticks")
        + "; " + order;
  }
}
