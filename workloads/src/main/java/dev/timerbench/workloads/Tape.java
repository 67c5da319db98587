package dev.timerbench.workloads;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What every structure plays in one cell: a prelude, once, and then the same lap again and again.
 *
 * @param prelude arms the timers that are pending where a lap begins, as the end of a lap does
 * @param lap leaves the same timers pending, with the same time to go, as it found
 * @param ids all ids are below this
 * @param longestDelay the longest delay armed, in ticks, other than "never"
 * @param expiries how many timers an exact structure fires in one lap
 * @param events the starts, resets, stops and expiries of one lap
 */
public record Tape(
    Ops prelude, Ops lap, Clock clock, int ids, long longestDelay, long expiries, long events) {

  /** A tape allows for structures that fire late by one part in this many of a delay. */
  public static final int LATENESS_DIVISOR = 7;

  private static final int HEADER_LENGTH = 5;

  /**
   * Returns how long after a timer of this life even a structure that fires late is done with it.
   */
  public static long rest(long life, long extraRest) {
    return life / LATENESS_DIVISOR + 2 + extraRest;
  }

  /** Stores this tape for another process on the same machine. The format is not kept stable. */
  public void write(Path file) throws IOException {
    long bytes = Long.BYTES * (HEADER_LENGTH + prelude.storedLength() + lap.storedLength());
    ByteBuffer buffer = ByteBuffer.allocate(Math.toIntExact(bytes)).order(ByteOrder.nativeOrder());
    LongBuffer longs = buffer.asLongBuffer();
    prelude.writeTo(longs);
    lap.writeTo(longs);
    longs
        .put(clock == Clock.WAKEUP ? 1 : 0)
        .put(ids)
        .put(longestDelay)
        .put(expiries)
        .put(events);
    Files.write(file, buffer.array());
  }

  public static Tape read(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      LongBuffer longs = channel
          .map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
          .order(ByteOrder.nativeOrder())
          .asLongBuffer();
      return new Tape(
          Ops.readFrom(longs),
          Ops.readFrom(longs),
          longs.get() == 1 ? Clock.WAKEUP : Clock.EVERY_TICK,
          (int) longs.get(),
          longs.get(),
          longs.get(),
          longs.get());
    }
  }
}
