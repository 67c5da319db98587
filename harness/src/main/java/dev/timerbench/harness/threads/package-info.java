/** The track of threads and real time, which is never ranked against the virtual clock's. */
package dev.timerbench.harness.threads;
