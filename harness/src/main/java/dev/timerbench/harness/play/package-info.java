/** Plays operations on a structure. */
package dev.timerbench.harness.play;
