package dev.timerbench.harness.report;

import dev.timerbench.harness.record.Folders;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes self-contained pages from the templates, which escape all text. */
public final class Pages {
  private Pages() {}

  /** Renders a template, such as {@code report.jte}, that takes one parameter. Returns the file. */
  public static Path write(Path file, String template, Object model) {
    StringOutput html = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html).render(template, model, html);
    Folders.replace(file, html.toString().getBytes(StandardCharsets.UTF_8));
    return file;
  }
}
