/** What a user sees of any run: its files, the summary in the terminal, and a comparison. */
package dev.timerbench.harness.report;
