/** The command line: one class per command. */
package dev.timerbench.harness.cli;
