package dev.timerbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the pages' script in Chromium, where that is installed. */
class BrowserTest {
  private static final Optional<Path> CHROMIUM = Arrays.stream(
          System.getenv("PATH").split(File.pathSeparator, -1))
      .flatMap(folder -> Stream.of(Path.of(folder, "chromium"), Path.of(folder, "google-chrome")))
      .filter(Files::isExecutable)
      .findFirst();

  @TempDir
  Path folder;

  @Test
  void aReaderHidesCurvesReadsAPointAndPicksAPair() throws Exception {
    Path run = folder.resolve("run");
    Invocation.of("report", "../results/reference/claims/arity", "--out", run);

    assertThat(answers(run.resolve("report.html"), """
            const chart = document.querySelector('[aria-label="cancel: time per event"]');
            const curves = within => [...new Set(visible('[data-points]', within).map(group => group.dataset.a))].join(' ');
            document.querySelector('[name=none]').click();
            document.querySelectorAll('.curves input')[1].click();
            say(curves(chart));
            visible('svg', chart)[0].dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
            say(chart.querySelector('output').value.split(':')[0]);
            const picker = document.querySelector('.picker');
            picker.closest('details').open = true;
            picker.querySelectorAll('select').forEach((select, i) => (select.value = ['quad-heap', 'go-heap'][i]));
            picker.dispatchEvent(new Event('change'));
            say(visible('tbody th', picker).map(name => name.textContent));
            say(visible('svg', picker).length + ' ' + curves(picker));
            """))
        .containsExactly("quad-heap", "quad-heap at 10", "go-heap ÷ quad-heap", "1 go-heap");
  }

  @Test
  void aStudentStepsThroughATraceWhoseNamesStayText() throws Exception {
    Path trace =
        Files.writeString(folder.resolve("mine.csv"), "time,op,id,delay\n0,start,<b>,300\n");
    Path out = folder.resolve("out");
    assertThat(Invocation.of("explain", "hierarchical-wheel", "--trace", trace, "--out", out)
            .status())
        .isZero();

    assertThat(answers(out.resolve("explain.html"), """
            document.querySelector('[name=next]').click();
            say(visible('.steps .plain').map(step => step.textContent.slice(4)));
            say(document.querySelectorAll('b').length);
            """))
        .containsExactly("cascades from slot 1 of level 1 to slot 44 of level 0.", "0");
  }

  /** Runs a script after the page's own, and returns what it says. */
  private List<String> answers(Path page, String script) throws Exception {
    assumeTrue(CHROMIUM.isPresent(), "Chromium is not on the PATH");
    Files.writeString(page, """
        <script type="module">
        const visible = (selector, within = document) => [...within.querySelectorAll(selector)].filter(one => !one.closest('.off, .narrow'));
        const say = text => document.body.append('{{' + text + '}}');
        document.querySelector('script:last-of-type').remove();
        %s</script>
        """.formatted(script), StandardOpenOption.APPEND);
    List<String> command = new ArrayList<>(List.of(
        CHROMIUM.orElseThrow().toString(),
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--user-data-dir=" + folder.resolve("profile"),
        "--dump-dom",
        page.toUri().toString()));
    if (ProcessHandle.current().info().user().equals(Optional.of("root"))) {
      // Chromium refuses to start its sandbox as root.
      command.add("--no-sandbox");
    }
    String dom = Invocation.run(
            new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD))
        .out();
    return Pattern.compile("\\{\\{(.*?)}}")
        .matcher(dom)
        .results()
        .map(said -> said.group(1))
        .toList();
  }
}
