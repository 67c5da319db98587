/** A page as data, and how it is written as HTML, Markdown and CSV. */
package dev.timerbench.harness.report.page;
