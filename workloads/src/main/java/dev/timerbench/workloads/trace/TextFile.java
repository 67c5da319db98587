package dev.timerbench.workloads.trace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.timerbench.workloads.InputException;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Opens a user's text file: UTF-8 unless a byte-order mark says UTF-16, gzipped if named so. */
public final class TextFile {
  /** The most characters on one line. */
  static final int LINE_LIMIT = 65_536;

  private static final int BUFFER = 1 << 16;
  private static final char NO_BREAK_SPACE = 0xA0;

  private TextFile() {}

  /** Parses a file's text. */
  public interface Parser<T> {
    T parse(BufferedReader text) throws IOException;
  }

  /** Parses a file, turning every failure to read it into an {@link InputException}. */
  public static <T> T read(Path file, Parser<T> parser) {
    try (InputStream stored = NamedTrace.open(file);
        BOMInputStream bytes = BOMInputStream.builder()
            .setInputStream(
                isGzipped(file) || NamedTrace.at(file).isPresent()
                    ? new GZIPInputStream(stored, BUFFER)
                    : stored)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Reader text = new InputStreamReader(
          bytes, Charset.forName(requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8")));
      return parser.parse(new BufferedReader(new LineLimitReader(file, text), BUFFER));
    } catch (IOException e) {
      throw unreadable(file, e);
    } catch (UncheckedIOException e) {
      throw unreadable(file, requireNonNull(e.getCause()));
    }
  }

  static boolean isGzipped(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }

  private static InputException unreadable(Path file, IOException failure) {
    return failure instanceof EOFException
        ? new InputException("cannot read " + file + ": the gzip data is cut short")
        : InputException.cannot("read", file, failure);
  }

  /**
   * Refuses an endless line before it can fill the heap, and replaces no-break spaces with spaces.
   */
  private static final class LineLimitReader extends FilterReader {
    private final Path file;
    private long line = 1;
    private int column;
    private char lastBreak;

    LineLimitReader(Path file, Reader text) {
      super(text);
      this.file = file;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      int lineStart = offset - column;
      for (int index = offset; index < offset + count; index++) {
        char next = buffer[index];
        if (next <= '\r' && (next == '\n' || next == '\r')) {
          check(index - lineStart);
          line += next == '\n' && lastBreak == '\r' && index == lineStart ? 0 : 1;
          lastBreak = next;
          lineStart = index + 1;
        } else if (next == NO_BREAK_SPACE) {
          buffer[index] = ' ';
        }
      }
      column = offset + Math.max(count, 0) - lineStart;
      check(column);
      return count;
    }

    private void check(int length) {
      if (length > LINE_LIMIT) {
        throw new InputException(
            file,
            line,
            "the line is longer than " + TraceLimit.withCommas(LINE_LIMIT) + " characters");
      }
    }
  }
}
