package dev.timerbench.workloads.agent.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads a loader's classes without loading them. */
record ClassFiles(ClassLoader loader) {
  ClassNode read(String name) {
    try (InputStream file = loader.getResourceAsStream(name + ".class")) {
      if (file == null) {
        throw new UnknownCodeException("it has no class " + name);
      }
      return parse(file.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static ClassNode parse(byte[] classFile) {
    ClassNode parsed = new ClassNode();
    new ClassReader(classFile).accept(parsed, 0);
    return parsed;
  }
}
