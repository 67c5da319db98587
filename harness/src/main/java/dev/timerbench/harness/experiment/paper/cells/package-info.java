/** What is measured for the tables: the schemes, the studies and their metrics. */
package dev.timerbench.harness.experiment.paper.cells;
