package dev.timerbench.workloads;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Bad input from a user. The message is one line that names the place and the cause. */
public class InputException extends RuntimeException {
  public InputException(String message) {
    super(message);
  }

  public InputException(Path file, long line, String cause) {
    this(file + ", line " + line + ": " + cause);
  }

  /**
   * Describes a failure to {@code read} or {@code write} a file, or to do what another verb says.
   */
  public static InputException cannot(String verb, Path file, IOException failure) {
    String cause = switch (failure) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException existing ->
        "the file " + existing.getFile() + " is in the way";
      case FileSystemException refusal -> refusal.getReason();
      default -> failure.getMessage();
    };
    return new InputException("cannot " + verb + " " + file + ": " + cause);
  }
}
