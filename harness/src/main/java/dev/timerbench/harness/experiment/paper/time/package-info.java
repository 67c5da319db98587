/** The experiments that need a clock. Each cell has a JVM of its own, in which nothing counts. */
package dev.timerbench.harness.experiment.paper.time;
