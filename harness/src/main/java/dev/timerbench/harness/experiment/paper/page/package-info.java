/** The findings as one page. */
package dev.timerbench.harness.experiment.paper.page;
