package dev.timerbench.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.engine.fork.TempFolder;
import dev.timerbench.harness.explain.Example;
import dev.timerbench.harness.explain.Walkthrough;
import dev.timerbench.harness.record.Folders;
import dev.timerbench.structures.Spec;
import dev.timerbench.workloads.trace.Trace;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description =
        "Writes a page that draws a structure's real state at each step of a small trace.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  timerbench explain hierarchical-wheel",
      "  timerbench explain hashed-wheel:slots=4 --trace mine.csv --out lecture"
    })
final class ExplainCommand extends Subcommand {
  @Parameters(
      paramLabel = "SPEC",
      description = "One of the nine classic structures, with any options.")
  String structure;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description =
          "Play this trace, of up to 32 timers and 200 steps, and not the structure's own example.")
  @Nullable
  Path trace;

  @Mixin
  OutOption out;

  @Override
  public Integer call() {
    Spec asked = Catalogs.with(List.of()).parse(structure);
    Example example = Example.of(asked);
    Spec spec = trace == null ? example.complete(asked) : asked;
    Walkthrough walkthrough = new Walkthrough(
        spec, (trace == null ? read(example) : Trace.read(trace)).replayInput(), trace == null);
    Path folder = out.create("explain " + spec.type().name());
    if (trace == null) {
      Path copy = save(example, folder);
      out().println("To try a changed trace: timerbench explain " + spec + " --trace " + copy);
    }
    out().println("Page: " + walkthrough.write(folder));
    return 0;
  }

  private static Trace read(Example example) {
    try (TempFolder temp = new TempFolder()) {
      return Trace.read(save(example, temp.folder()));
    }
  }

  private static Path save(Example example, Path folder) {
    Path file = folder.resolve("trace.csv");
    Folders.replace(file, example.trace().getBytes(UTF_8));
    return file;
  }
}
