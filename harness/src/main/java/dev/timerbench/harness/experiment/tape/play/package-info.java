/** Plays operations on a structure. */
package dev.timerbench.harness.experiment.tape.play;
