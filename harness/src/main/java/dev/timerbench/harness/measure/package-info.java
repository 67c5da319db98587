/** One cell in one JVM: checked, timed by JMH, then weighed. */
package dev.timerbench.harness.measure;
