/** Thin adapters that put third-party timers on the virtual clock. */
package dev.timerbench.harness.peers;
