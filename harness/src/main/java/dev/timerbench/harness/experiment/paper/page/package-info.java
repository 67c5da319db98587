/** The findings as one document, written to a terminal, Markdown, CSV and a page. */
package dev.timerbench.harness.experiment.paper.page;
