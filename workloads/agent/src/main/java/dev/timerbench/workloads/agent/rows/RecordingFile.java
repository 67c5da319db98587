package dev.timerbench.workloads.agent.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A new trace file. It is locked until it is closed, which tells other processes that the recording
 * is over. It is written without its channel, which an interrupt would close.
 */
public final class RecordingFile implements Closeable {
  private final RandomAccessFile file;

  /** How much of the file is whole rows, and the tick of the last. */
  private long length;

  private long lastTick;

  public RecordingFile(Path path) throws IOException {
    file = new RandomAccessFile(Files.createFile(path).toFile(), "rw");
    try {
      file.getChannel().lock();
      append(
          "time,op,id,delay," + RecordingFormat.FACILITY_COLUMN + ","
              + RecordingFormat.MICROS_COLUMN + "\n",
          0);
    } catch (IOException e) {
      file.close();
      Files.delete(path);
      throw e;
    }
  }

  /** If it fails, what it wrote is overwritten by the next call. */
  void append(CharSequence rows, long tick) throws IOException {
    byte[] bytes = rows.toString().getBytes(UTF_8);
    file.seek(length);
    file.write(bytes);
    length += bytes.length;
    lastTick = tick;
  }

  long lastTick() {
    return lastTick;
  }

  /** A line break or a quote would end the comment, or keep it from ending. */
  public void note(String text) throws IOException {
    append(RecordingFormat.NOTE + text.replaceAll("[\\p{Cntrl}\"]", " ") + "\n", lastTick);
  }

  public void end(long tick) throws IOException {
    append(tick + ",end,,,,\n", tick);
  }

  @Override
  public void close() throws IOException {
    try (file) {
      file.setLength(length);
    }
  }
}
