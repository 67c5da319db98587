/** Structures that keep all timers in one list. */
package dev.timerbench.structures.list;
