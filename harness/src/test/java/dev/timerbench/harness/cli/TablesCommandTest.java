package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.timerbench.harness.experiment.paper.claim.Claim;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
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
    assertThat(Files.readString(folder.resolve("tables.html"))).contains(claims).contains("<img");
    String markdown = Files.readString(folder.resolve("tables.md"));
    assertThat(markdown).contains(claims);
    assertThat(Pattern.compile("charts/.*png").matcher(markdown).results())
        .isNotEmpty()
        .allSatisfy(link -> assertThat(folder.resolve(link.group())).exists());
    try (Reader csv = Files.newBufferedReader(folder.resolve("tables.csv"))) {
      List<CSVRecord> rows =
          CSVFormat.DEFAULT.builder().setHeader().get().parse(csv).getRecords();
      assertThat(rows.stream().map(row -> row.get("claim")).distinct())
          .containsExactlyElementsOf(claims);
      assertThat(rows.stream().filter(row -> row.get("claim").equals("VL03")).map(CSVRecord::toMap))
          .singleElement()
          .satisfies(row -> assertThat(row)
              .containsEntry("printed", "0.667")
              .containsEntry("expected", "0.5")
              .containsEntry("verdict", "corrected"));
    }
  }
}
