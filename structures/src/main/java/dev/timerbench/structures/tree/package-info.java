/** Structures built on a balanced search tree. */
package dev.timerbench.structures.tree;
