/** Timing wheels. */
package dev.timerbench.structures.wheel;
