/** Loads the structures: ours, the peers, and those in users' jars. */
package dev.timerbench.harness.catalog;
