package dev.timerbench.harness.cli;

import dev.timerbench.harness.replay.Replay;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.contract.Violation;
import dev.timerbench.workloads.trace.ReplayInput;
import dev.timerbench.workloads.trace.Trace;
import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    description = "Prints id,deadline,fired_at for each timer that a structure fires on a trace.",
    footerHeading = "%nExample:%n",
    footer = "  timerbench replay --structure linux-wheel recording.csv")
final class ReplayCommand extends Subcommand {
  @Option(
      names = "--structure",
      required = true,
      paramLabel = "SPEC",
      description = "The structure; see list.")
  String structure;

  @Mixin
  PluginOption plugins;

  @Parameters(
      paramLabel = "FILE",
      description = "A trace, with the columns time,op,id and delay or deadline.")
  Path file;

  @Override
  public Integer call() {
    Spec spec = plugins.structures().parse(structure);
    ReplayInput trace = Trace.read(file).replayInput();
    Replay.checkRange(spec, trace);
    PrintWriter out = new PrintWriter(new BufferedWriter(out(), 1 << 16));
    Consumer<List<?>> rows = Csv.printer(out, List.of("id", "deadline", "fired_at"));
    try {
      Replay.run(
          spec,
          trace,
          firing -> rows.accept(
              List.of(trace.idTexts().apply(firing.id()), firing.deadline(), firing.firedAt())));
      return 0;
    } catch (Violation failure) {
      err().println("timerbench: " + spec + ": " + failure.getMessage());
      return Main.FAILED;
    } finally {
      out.flush();
    }
  }
}
