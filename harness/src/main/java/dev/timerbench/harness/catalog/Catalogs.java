package dev.timerbench.harness.catalog;

import dev.timerbench.harness.config.KnownStructures;
import dev.timerbench.harness.config.Plugin;
import dev.timerbench.harness.peers.Peers;
import dev.timerbench.structures.Catalog;
import dev.timerbench.structures.Spec;
import dev.timerbench.structures.StructureType;
import dev.timerbench.structures.Structures;
import dev.timerbench.structures.core.Design;
import dev.timerbench.workloads.InputException;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** Builds the catalog that commands use: our structures, the peers, and those in users' jars. */
public final class Catalogs {
  private Catalogs() {}

  public static KnownStructures with(List<Plugin> plugins) {
    Catalog catalog = Structures.catalog().with(Peers.TYPES);
    List<StructureType> fromPlugins = new ArrayList<>();
    for (Plugin plugin : plugins) {
      try {
        List<StructureType> types = typesIn(plugin);
        catalog = catalog.with(types);
        fromPlugins.addAll(types);
      } catch (InputException e) {
        throw e;
      } catch (RuntimeException | ServiceConfigurationError | LinkageError e) {
        throw new InputException("cannot load the plug-in " + plugin.path() + ": " + e.getMessage()
            + (e.getCause() == null ? "" : ": " + e.getCause()));
      }
    }
    return new KnownStructures(catalog, Peers.TYPES, fromPlugins, plugins);
  }

  /** Parses a valid spec with a fresh copy of its structure's classes. */
  static Spec copy(String spec, List<Plugin> plugins) {
    String name = spec.split(":", 2)[0];
    List<StructureType> types = Structures.catalog().types().stream()
        .filter(type -> type.name().equals(name))
        .findFirst()
        .or(() -> Peers.TYPES.stream().filter(type -> type.name().equals(name)).findFirst())
        .map(builtIn -> copiesBeside((Design) builtIn))
        .or(() -> plugins.stream()
            .map(Catalogs::typesIn)
            .filter(offered -> offered.stream().anyMatch(type -> type.name().equals(name)))
            .findFirst())
        .orElseThrow();
    return new Catalog(types).parse(spec);
  }

  /** A built-in type is a constant of the class that holds its factory. */
  private static List<StructureType> copiesBeside(Design builtIn) {
    List<StructureType> types = new ArrayList<>();
    try {
      for (Field field : new StructureLoader()
          .loadClass(builtIn.factory().getClass().getNestHost().getName())
          .getDeclaredFields()) {
        if (field.getType() == StructureType.class && Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          types.add((StructureType) field.get(null));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot copy " + builtIn.name(), e);
    }
    return types;
  }

  private static List<StructureType> typesIn(Plugin plugin) {
    Path jar = Path.of(plugin.path());
    ClassLoader loader;
    try {
      new JarFile(jar.toFile()).close();
      loader = new StructureLoader(jar.toUri().toURL());
    } catch (IOException e) {
      throw InputException.cannot("read the plug-in", jar, e);
    }
    List<StructureType> types = ServiceLoader.load(StructureType.class, loader).stream()
        .map(ServiceLoader.Provider::get)
        .map(type -> plugin.build() == null ? type : ofBuild(plugin.build(), type))
        .toList();
    if (types.isEmpty()) {
      throw new InputException("the plug-in " + jar + " names no structure in META-INF/services/"
          + StructureType.class.getName());
    }
    return types;
  }

  private static StructureType ofBuild(String build, StructureType type) {
    return new Design(
        build + "/" + type.name(),
        type.family(),
        type.summary(),
        type.options(),
        type::guarantees,
        type::create);
  }
}
