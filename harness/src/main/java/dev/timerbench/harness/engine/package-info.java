/** Carries out a plan: the grid first, then what it leaves open, saving after every race. */
package dev.timerbench.harness.engine;
