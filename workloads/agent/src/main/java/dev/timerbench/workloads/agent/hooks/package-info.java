/** Where each library's classes call the hooks, and the bytecode that makes them. */
package dev.timerbench.workloads.agent.hooks;
