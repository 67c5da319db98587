package dev.timerbench.harness.experiment.tape.play;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;

/** Copies of a class, which the JIT profiles and compiles apart from it and from each other. */
public final class ClassCopy {
  private ClassCopy() {}

  /**
   * Builds an instance of a fresh copy, with its one constructor.
   *
   * @param lookup made in the class's package
   */
  public static <T> T create(
      MethodHandles.Lookup lookup,
      Class<? extends T> original,
      Class<T> supertype,
      Object... arguments) {
    try (InputStream code =
        requireNonNull(original.getResourceAsStream(original.getSimpleName() + ".class"))) {
      Constructor<?> constructor = lookup
          .defineHiddenClass(code.readAllBytes(), true)
          .lookupClass()
          .getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      return supertype.cast(constructor.newInstance(arguments));
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("cannot copy " + original.getName(), e);
    }
  }
}
