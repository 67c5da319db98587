/** Counts, times and weighs the structures, in forks. */
package dev.timerbench.harness.experiment.paper.measure;
