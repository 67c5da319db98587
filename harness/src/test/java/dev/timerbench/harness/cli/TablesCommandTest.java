package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.Fixtures;
import dev.timerbench.harness.experiment.paper.claim.Claim;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesCommandTest {
  @Test
  void countsOnlyWritesEveryClaimInEveryFormat(@TempDir Path folder) throws IOException {
    StringWriter out = new StringWriter();
    int status = Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(new StringWriter()))
        .execute("tables", "--counts-only", "--out", folder.toString());

    assertThat(status).isZero();
    List<String> claims = Arrays.stream(Claim.values()).map(Claim::name).toList();
    assertThat(out.toString()).contains(claims).doesNotContain(folder.toString());
    assertThat(Files.readString(folder.resolve("tables.html")))
        .contains(claims)
        .containsSubsequence("disagree", "stressed", "VL03", "START_TIMER", "<svg");
    assertThat(Fixtures.rows(folder.resolve("curves.csv")))
        .filteredOn(row -> row.get("structure").equals("binary-heap"))
        .extracting(row -> row.get("start_worst_work"))
        .containsExactly("13", "17", "21", "25", "29", "33");
    String markdown = Files.readString(folder.resolve("tables.md"));
    assertThat(markdown).contains(claims);
    assertThat(Pattern.compile("charts/.*svg").matcher(markdown).results())
        .isNotEmpty()
        .allSatisfy(link -> assertThat(folder.resolve(link.group())).exists());
    List<Map<String, String>> rows = Fixtures.rows(folder.resolve("tables.csv"));
    assertThat(rows.stream().map(row -> row.get("claim")).distinct())
        .containsExactlyElementsOf(claims);
    assertThat(rows)
        .filteredOn(row -> row.get("claim").equals("VL03"))
        .singleElement()
        .satisfies(row -> assertThat(row)
            .containsEntry("printed", "0.667")
            .containsEntry("expected", "0.5")
            .containsEntry("verdict", "corrected"));

    assertThat(Invocation.of("report", folder).out()).startsWith(out.toString());
    assertThat(Invocation.of("compare", folder, "../results/reference/tables").err())
        .contains("differ in counts-only");
  }
}
