/** Netty's {@code Timer}. Only this package needs {@code netty-common}. */
package dev.timerbench.structures.netty;
