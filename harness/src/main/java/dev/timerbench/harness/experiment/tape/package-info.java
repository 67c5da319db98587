/** Structures on a tape of operations, with one thread and a virtual clock. */
package dev.timerbench.harness.experiment.tape;
