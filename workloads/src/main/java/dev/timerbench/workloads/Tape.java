package dev.timerbench.workloads;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The operations that every structure plays for one measurement: a prelude, once, and then all the
 * tracks together on one clock, repeated without end.
 *
 * <p>Most tapes have one track. Where some timers live far longer than others, they get a track of
 * their own, so that the short ones can repeat many times while the long ones play once.
 *
 * @param prelude arms the timers that are pending where the tracks begin; none fires in it
 * @param tracks shortest first; no two share an id
 * @param lap the stretch that is checked, and of which every timed sample is a multiple
 * @param ids all ids are below this
 * @param longestDelay no delay, other than "never", is longer than this many ticks
 * @param ownerBytes the size of the object that each id belongs to, or 0 for none
 */
public record Tape(
    Ops prelude,
    List<Track> tracks,
    Lap lap,
    Clock clock,
    int ids,
    long longestDelay,
    int ownerBytes) {

  /** A tape allows for structures that fire late by one part in this many of a delay. */
  public static final int LATENESS_DIVISOR = 7;

  private static final int HEADER_LENGTH = 8;

  /**
   * A whole number of repeats of the first track. The counts are exact if it is the only track, and
   * averages otherwise.
   *
   * @param expiries how many timers an exact structure fires
   * @param events the starts, resets, stops and expiries
   */
  public record Lap(long ticks, long expiries, long events) {}

  /**
   * Returns how many ticks an id must stay unused after a timer that lived this long, so that a
   * structure which fires late still gets to fire it.
   */
  public static long rest(long life, long extraRest) {
    return life / LATENESS_DIVISOR + 2 + extraRest;
  }

  /** Returns the longest life that, with its {@link #rest}, fits in these ticks. */
  public static long longestLifeWithin(long ticks, long extraRest) {
    return ((ticks - rest(0, extraRest)) * LATENESS_DIVISOR + LATENESS_DIVISOR - 1)
        / (LATENESS_DIVISOR + 1);
  }

  public Tape withOwnerBytes(int ownerBytes) {
    return new Tape(prelude, tracks, lap, clock, ids, longestDelay, ownerBytes);
  }

  /** Stores this tape for another process on the same machine. The format is not kept stable. */
  public void write(Path file) throws IOException {
    long length = HEADER_LENGTH
        + prelude.storedLength()
        + tracks.stream().mapToLong(track -> track.ops().storedLength() + 1).sum();
    ByteBuffer buffer =
        ByteBuffer.allocate(Math.toIntExact(Long.BYTES * length)).order(ByteOrder.nativeOrder());
    LongBuffer longs = buffer.asLongBuffer();
    longs.put(tracks.size());
    for (Track track : tracks) {
      track.ops().writeTo(longs);
      longs.put(track.ticks());
    }
    prelude.writeTo(longs);
    longs
        .put(lap.ticks())
        .put(lap.expiries())
        .put(lap.events())
        .put(clock == Clock.WAKEUP ? 1 : 0)
        .put(ids)
        .put(longestDelay)
        .put(ownerBytes);
    Files.write(file, buffer.array());
  }

  public static Tape read(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      LongBuffer longs = channel
          .map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
          .order(ByteOrder.nativeOrder())
          .asLongBuffer();
      List<Track> tracks = new ArrayList<>();
      for (long left = longs.get(); left > 0; left--) {
        tracks.add(new Track(Ops.readFrom(longs), longs.get()));
      }
      return new Tape(
          Ops.readFrom(longs),
          tracks,
          new Lap(longs.get(), longs.get(), longs.get()),
          longs.get() == 1 ? Clock.WAKEUP : Clock.EVERY_TICK,
          (int) longs.get(),
          longs.get(),
          (int) longs.get());
    }
  }
}
