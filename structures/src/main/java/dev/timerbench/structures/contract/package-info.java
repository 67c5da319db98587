/** The contract as code: a reference model, and the scenarios that are played against it. */
package dev.timerbench.structures.contract;
