/** Thread-safe shards over any structure, and a service that drives them by the real clock. */
package dev.timerbench.structures.concurrent;
