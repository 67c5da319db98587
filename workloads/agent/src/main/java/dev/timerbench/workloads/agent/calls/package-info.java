/** What runs on the program's own threads: it notes each call, and nothing more. */
package dev.timerbench.workloads.agent.calls;
