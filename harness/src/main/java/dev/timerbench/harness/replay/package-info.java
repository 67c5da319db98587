/** Replays a trace on a structure, to show when each timer fires. */
package dev.timerbench.harness.replay;
