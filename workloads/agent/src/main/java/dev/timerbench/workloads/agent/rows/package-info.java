/** What runs on the recorder's thread: it matches calls to timers, and writes the trace. */
package dev.timerbench.workloads.agent.rows;
