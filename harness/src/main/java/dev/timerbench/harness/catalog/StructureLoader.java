package dev.timerbench.harness.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Has its own copy of the structures and the peers, so that they are compiled apart from any other.
 * It shares the JDK, the library's interface and the harness. A plug-in's classes come before ours
 * of the same name, so that what is measured is what the user built.
 */
final class StructureLoader extends URLClassLoader {
  private static final Pattern SHARED = Pattern.compile(
      "dev\\.timerbench\\.(structures\\.(?!Structures)[A-Z]|workloads\\.|harness\\.(?!peers\\.)).*");

  private static final ClassLoader ORIGINALS = StructureLoader.class.getClassLoader();
  private static final Map<String, byte[]> CODE = new ConcurrentHashMap<>();

  StructureLoader(URL... jars) {
    super(jars, getPlatformClassLoader());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String file = name.replace('.', '/') + ".class";
    boolean inJar = super.findResource(file) != null;
    if (SHARED.matcher(name).matches() && (!inJar || ORIGINALS.getResource(file) != null)) {
      return ORIGINALS.loadClass(name);
    }
    if (inJar) {
      return super.findClass(name);
    }
    byte[] code = CODE.get(name);
    if (code == null) {
      code = read(name);
      CODE.put(name, code);
    }
    return defineClass(name, code, 0, code.length);
  }

  @Override
  public @Nullable URL findResource(String name) {
    URL inJar = super.findResource(name);
    return inJar != null ? inJar : ORIGINALS.getResource(name);
  }

  private static byte[] read(String name) throws ClassNotFoundException {
    try (InputStream code = ORIGINALS.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (code == null) {
        throw new ClassNotFoundException(name);
      }
      return code.readAllBytes();
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
