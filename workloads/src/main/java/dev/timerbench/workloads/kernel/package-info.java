/** Linux's timer events, as its tracers print them, and their conversion into a trace. */
package dev.timerbench.workloads.kernel;
