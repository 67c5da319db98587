/** Steps through a small trace, and draws a structure's real state at each step. */
package dev.timerbench.harness.explain;
