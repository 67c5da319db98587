package dev.timerbench.harness.cli;

import dev.timerbench.harness.engine.fork.JmhFork;
import dev.timerbench.harness.experiment.paper.claim.ClaimVerdict;
import dev.timerbench.harness.experiment.paper.claim.Counts;
import dev.timerbench.harness.experiment.paper.claim.Finding;
import dev.timerbench.harness.experiment.paper.claim.ResetClaims;
import dev.timerbench.harness.experiment.paper.claim.SpaceClaims;
import dev.timerbench.harness.experiment.paper.measure.QueueFactory;
import dev.timerbench.harness.experiment.paper.page.Document;
import dev.timerbench.harness.experiment.paper.page.Output;
import dev.timerbench.harness.experiment.paper.time.Times;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
    name = "tables",
    description = "Reproduces Varghese and Lauck's tables, and judges each claim.",
    footerHeading = "%nExamples:%n",
    footer = {"  timerbench tables", "  timerbench tables --counts-only --out lecture"})
final class TablesCommand implements Callable<Integer> {
  @CommandLine.Spec
  CommandSpec command;

  @Option(
      names = "--counts-only",
      description = "Leave out times and memory, so that every run gives the same output.")
  boolean countsOnly;

  @Mixin
  OutOption out;

  @Override
  public Integer call() {
    Path folder = out.create("tables");
    progress("Counting work");
    Counts counts = Counts.take(QueueFactory.SHIPPED);
    Optional<Times> times = Optional.empty();
    try {
      if (!countsOnly) {
        times = Optional.of(Times.take(this::progress));
      }
    } catch (JmhFork.ForkFailure failure) {
      progress("timerbench: " + failure.getMessage() + "; --counts-only needs no fork");
      return Main.FAILED;
    }
    List<Finding> findings = new ArrayList<>(counts.findings());
    times.ifPresentOrElse(
        taken -> {
          findings.addAll(ResetClaims.timed(taken.listResets(), taken.wheelResets()));
          findings.addAll(SpaceClaims.check());
        },
        () -> findings.addAll(Counts.UNCOUNTED));
    Document document = Document.of(counts, times, findings);
    Output.print(document, command.commandLine().getOut());
    progress("Wrote " + Output.save(document, folder));
    return counts.findings().stream().anyMatch(one -> one.verdict() == ClaimVerdict.DIFFERS)
        ? Main.FAILED
        : 0;
  }

  private void progress(String line) {
    command.commandLine().getErr().println(line);
    command.commandLine().getErr().flush();
  }
}
