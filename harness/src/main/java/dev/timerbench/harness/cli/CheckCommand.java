package dev.timerbench.harness.cli;

import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.contract.Contract;
import dev.timerbench.structures.contract.HangTimeout;
import dev.timerbench.structures.contract.Scenario;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = {
      "Runs the contract suite on a structure.",
      "A failure goes to standard error as the calls that cause it, and to standard output as a trace."
    },
    footerHeading = "%nExample:%n",
    footer = "  timerbench check --plugin my.jar my-queue > failing.csv")
final class CheckCommand extends Subcommand {

  private static final int MOST_STEPS_SHOWN = 40;

  @Parameters(paramLabel = "SPEC", description = "The structure; see list.")
  String structure;

  @Mixin
  PluginOption plugins;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the random scenarios; by default 1.")
  long seed = 1;

  @Override
  public Integer call() {
    Spec spec = plugins.structures().parse(structure);
    List<Scenario> scenarios = Contract.scenarios(spec, seed);
    Optional<Contract.Failure> failure =
        Contract.firstFailure(spec, scenarios, HangTimeout.DEFAULT);
    PrintWriter out = out();
    if (failure.isEmpty()) {
      out.println(spec + " keeps the contract in all " + scenarios.size() + " scenarios");
      return 0;
    }
    Scenario scenario = failure.get().scenario();
    PrintWriter err = err();
    err.println(spec + " breaks the contract: " + failure.get().fault());
    err.println("Scenario: " + scenario.name() + ". " + scenario.setting());
    scenario.steps().stream().limit(MOST_STEPS_SHOWN).forEach(step -> err.println("  " + step));
    err.println(
        scenario.steps().size() > MOST_STEPS_SHOWN
            ? "  ..."
            : "  then advance(nextWakeup()) to the end");
    scenario.traceRows().forEach(Csv.printer(out, List.of("time", "op", "id", "delay")));
    out.flush();
    return Main.FAILED;
  }
}
