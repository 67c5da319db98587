/** Timer structures behind one interface. Start at {@link dev.timerbench.structures.Structures}. */
package dev.timerbench.structures;
