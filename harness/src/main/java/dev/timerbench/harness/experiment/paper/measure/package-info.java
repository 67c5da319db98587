/** Measures the work, time and memory of the structures, in forks. */
package dev.timerbench.harness.experiment.paper.measure;
