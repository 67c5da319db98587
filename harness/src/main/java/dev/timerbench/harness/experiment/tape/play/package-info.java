/** Applies a tape's operations to a structure, and measures nothing. */
package dev.timerbench.harness.experiment.tape.play;
