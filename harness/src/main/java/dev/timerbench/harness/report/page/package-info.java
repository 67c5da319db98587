/** A page as data, and how it is written as HTML, Markdown, CSV and terminal text. */
package dev.timerbench.harness.report.page;
