package dev.timerbench.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.timerbench.harness.catalog.Catalogs;
import dev.timerbench.harness.config.KnownStructures;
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
      description = "Play this trace, and not the structure's own example.")
  @Nullable
  Path trace;

  @Mixin
  OutOption out;

  @Override
  public Integer call() {
    KnownStructures known = Catalogs.with(List.of());
    Spec asked = known.parse(structure);
    Example example = Example.of(asked);
    String name = "explain " + asked.type().name();
    Path folder;
    Walkthrough page;
    if (trace != null) {
      page = new Walkthrough(asked, Trace.read(trace).replayInput(), false);
      folder = out.create(name);
    } else {
      // The example stays beside the page, for a reader to change.
      folder = out.create(name);
      Path copy = folder.resolve("trace.csv");
      Folders.replace(copy, example.trace().getBytes(UTF_8));
      Spec spec = asked.toString().equals(asked.type().name()) ? known.parse(example.spec) : asked;
      page = new Walkthrough(
          spec, Trace.read(copy).replayInput(), spec.toString().equals(example.spec));
    }
    out().println("Page: " + page.write(folder));
    return 0;
  }
}
