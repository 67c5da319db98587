/** Runs a measurement that has threads of its own in a JMH fork, and brings back its reading. */
package dev.timerbench.harness.threads.fork;
