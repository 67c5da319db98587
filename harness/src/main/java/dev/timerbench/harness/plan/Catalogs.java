package dev.timerbench.harness.plan;

import dev.timerbench.harness.peers.Peers;
import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** Builds the catalog that commands use: our structures, the peers, and those in users' jars. */
public final class Catalogs {
  private Catalogs() {}

  public static Catalog with(List<Path> plugins) {
    Catalog catalog = Structures.catalog().with(Peers.TYPES);
    for (Path jar : plugins) {
      try {
        catalog = catalog.with(typesIn(jar));
      } catch (IOException e) {
        throw InputException.cannot("read the plug-in", jar, e);
      } catch (InputException e) {
        throw e;
      } catch (RuntimeException | ServiceConfigurationError | LinkageError e) {
        throw new InputException("cannot load the plug-in " + jar + ": " + e.getMessage()
            + (e.getCause() == null ? "" : ": " + e.getCause()));
      }
    }
    return catalog;
  }

  /** Parses a user's spec. */
  public static Spec parse(Catalog catalog, String spec) {
    try {
      return catalog.parse(spec);
    } catch (IllegalArgumentException e) {
      String message = String.valueOf(e.getMessage());
      throw new InputException(
          message.startsWith("unknown structure")
              ? message + ", or load yours with --plugin"
              : message);
    }
  }

  private static List<StructureType> typesIn(Path jar) throws IOException {
    new JarFile(jar.toFile()).close();
    ClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, Catalogs.class.getClassLoader());
    List<StructureType> types = ServiceLoader.load(StructureType.class, loader).stream()
        .map(ServiceLoader.Provider::get)
        .toList();
    if (types.isEmpty()) {
      throw new InputException("the plug-in " + jar + " names no structure in META-INF/services/"
          + StructureType.class.getName());
    }
    return types;
  }
}
