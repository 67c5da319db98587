package dev.timerbench.harness.report;

import dev.timerbench.harness.record.Outcome;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.harness.report.page.Block;
import dev.timerbench.harness.report.page.Csv;
import dev.timerbench.harness.report.page.Page;
import dev.timerbench.harness.report.page.PageFiles;
import dev.timerbench.harness.report.page.PaperFiles;
import dev.timerbench.harness.report.page.Table;
import dev.timerbench.harness.stats.Analysis;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows an experiment's page, with what every run has to say about itself. */
public record Report(Analysis analysis, Page page) {
  /** Prints the summary. */
  public void print(PrintWriter out) {
    List<Block> blocks = new ArrayList<>(page.summary());
    RunFacts.disturbance(analysis.run()).map(Block::warning).ifPresent(blocks::add);
    RunFacts.mixedMachines(analysis.run()).map(Block::warning).ifPresent(blocks::add);
    List<Outcome> failed = analysis.failed();
    if (!failed.isEmpty()) {
      blocks.add(Block.heading(Phrases.plural(failed.size(), "cell") + " failed:"));
      blocks.add(new Block.Bullets(failed.stream()
          .map(outcome -> outcome.cell() + ": " + outcome.reason())
          .toList()));
    }
    RunFacts.partial(analysis)
        .map(sentence -> Block.warning(sentence
            + (analysis.run().origins().getFirst().shard().count() > 1
                    && analysis.run().isFinished()
                ? " Join the shards with: timerbench report DIR DIR..."
                : " Continue it with: timerbench run --resume DIR")))
        .ifPresent(blocks::add);
    Terminal.print(out, blocks);
  }

  /**
   * Replaces any earlier drawing, and returns the page. The data come first: they need no fonts.
   */
  public Path write(Path folder) {
    page.data().forEach(table -> table.save(folder));
    List<Block> blocks = Stream.of(warnings(), page.body(), leftOut(), method())
        .flatMap(List::stream)
        .toList();
    PageFiles files = new PageFiles(folder);
    if (page.audience() == Page.Audience.CLASSROOM) {
      files.markdown(
          page.name(),
          page.title(),
          Stream.concat(warnings().stream(), page.body().stream()).toList());
    }
    return files.html(page.name(), page.title(), blocks, page.audience());
  }

  /** Writes its figures and tables for a paper, and returns their folder. */
  public Path writeForPaper(Path folder) {
    return PaperFiles.write(
        folder, Stream.concat(warnings().stream(), page.body().stream()).toList());
  }

  /** Returns what a reader must know before trusting the figures. */
  private List<Block> warnings() {
    int failed = analysis.failed().size();
    return Stream.of(
            Optional.of(Phrases.plural(failed, "cell")
                    + " failed; the reasons are under Cells left out.")
                .filter(sentence -> failed > 0),
            RunFacts.partial(analysis),
            RunFacts.disturbance(analysis.run()),
            RunFacts.mixedMachines(analysis.run()))
        .flatMap(Optional::stream)
        .map(Block::warning)
        .toList();
  }

  private List<Block> leftOut() {
    List<List<String>> rows = analysis.outcomes().stream()
        .filter(outcome -> !outcome.succeeded())
        .map(outcome -> List.of(
            outcome.cell().structure(),
            outcome.cell().workload(),
            Phrases.at(outcome.cell().point()),
            outcome.status().toString(),
            outcome.reason()))
        .toList();
    return rows.isEmpty()
        ? List.of()
        : List.of(
            Block.heading("Cells left out"),
            new Block.Fold(
                rows.size() + " without figures, with the reasons",
                List.of(new Table(
                    List.of("Structure", "Workload", "Point", "Status", "Reason"), rows))));
  }

  private List<Block> method() {
    Block links =
        new Block.Links(Stream.concat(page.data().stream().map(Csv::file), Stream.of(RunFile.NAME))
            .toList());
    return page.method().isEmpty()
        ? List.of(links)
        : List.of(
            Block.heading("Machine and method"),
            new Block.Bullets(Stream.concat(RunFacts.of(analysis).stream(), page.method().stream())
                .toList()),
            links);
  }
}
