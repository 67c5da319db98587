package dev.timerbench.workloads.trace;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Damages a text in the ways that editing, cutting and a bad transfer do. */
public final class Mangler {
  private static final List<String> SCRAPS = List.of(
      "\"",
      ",",
      ";",
      "\n",
      "\r",
      " ",
      "-",
      ".",
      ":",
      "=",
      "0x",
      "\0",
      "é",
      "0",
      "999999999",
      "9223372036854775806",
      "9223372036854775807",
      "18446744073709551615");

  private Mangler() {}

  public static byte[] mangle(String text, SplittableRandom random) {
    StringBuilder damaged = new StringBuilder(text);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int from = random.nextInt(damaged.length());
      int to = Math.min(damaged.length(), from + random.nextInt(random.nextBoolean() ? 2 : 20));
      damaged.replace(
          from,
          to,
          switch (random.nextInt(3)) {
            case 0 -> "";
            case 1 -> damaged.substring(from, to).repeat(2);
            default -> SCRAPS.get(random.nextInt(SCRAPS.size()));
          });
    }
    byte[] bytes = damaged.toString().getBytes(StandardCharsets.UTF_8);
    if (random.nextInt(10) == 0) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    return random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
  }
}
