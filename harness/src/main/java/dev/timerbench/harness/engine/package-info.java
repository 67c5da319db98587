/** Carries out a plan: the planned races first, then what they leave open, saving after each. */
package dev.timerbench.harness.engine;
