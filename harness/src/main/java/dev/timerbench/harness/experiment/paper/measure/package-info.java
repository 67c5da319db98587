/** Experiments that count the work of the shipped structures, alike on every machine. */
package dev.timerbench.harness.experiment.paper.measure;
