/** The saved record of a run, which is all that analysis and the report read. */
package dev.timerbench.harness.record;
