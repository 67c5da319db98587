/**
 * A Java agent that records a program's timers. {@code hooks} changes the timers' classes, so that
 * they queue their {@code calls}, and one thread turns those into {@code rows}.
 */
package dev.timerbench.workloads.agent;
