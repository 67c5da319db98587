/** The building blocks that the structures share. */
package dev.timerbench.structures.core;
