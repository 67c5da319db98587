/** Runs races in JMH forks, whatever the rivals do in their turns. */
package dev.timerbench.harness.engine.fork;
