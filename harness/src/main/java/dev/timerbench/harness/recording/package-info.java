/** Gets the agent into a JVM, for the record command. */
package dev.timerbench.harness.recording;
