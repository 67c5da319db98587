/** Structures built on an array heap. */
package dev.timerbench.structures.heap;
