/**
 * Structures on a tape: a prepared sequence of starts, stops and waits, played by one thread on a
 * virtual clock.
 */
package dev.timerbench.harness.experiment.tape;
