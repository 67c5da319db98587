package dev.timerbench.harness.engine.fork;

import java.util.ArrayList;
import java.util.List;

/** Options under which a rival is compiled as it would be alone, and before it is timed. */
final class JitOptions {
  private JitOptions() {}

  static List<String> forThisMachine() {
    List<String> options = new ArrayList<>();
    options.add("-XX:CompileCommand=quiet");
    // A rival waits while its code is compiled, so a turn that this hits shows as disturbed.
    options.add("-Xbatch");
    for (String shared : List.of(
        "java",
        "jdk",
        "sun",
        "org/openjdk",
        "org/HdrHistogram",
        "dev/timerbench/structures/contract")) {
      options.add("-XX:CompileCommand=BackgroundCompilation," + shared + "/*.*,true");
    }
    // HotSpot moves its thresholds with the length of its queue, which is to say with the company.
    options.add("-XX:Tier3LoadFeedback=1000");
    options.add("-XX:Tier4LoadFeedback=1000");
    options.add("-XX:Tier3DelayOn=1000");
    // A loop that is called often need not be compiled in mid-call too.
    options.add("-XX:Tier4BackEdgeThreshold=400000");
    if (Runtime.getRuntime().availableProcessors() < 4) {
      // Two optimizing compilers, as a larger machine has.
      options.add("-XX:CICompilerCount=3");
      options.add("-XX:-UseDynamicNumberOfCompilerThreads");
    }
    return options;
  }
}
