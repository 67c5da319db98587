/** The structure that is a heap or a wheel, as the load needs. */
package dev.timerbench.structures.adaptive;
