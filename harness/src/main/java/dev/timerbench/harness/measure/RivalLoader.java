package dev.timerbench.harness.measure;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives one rival its own copy of the structures and the peers, so that they are compiled for it
 * alone. It shares the JDK, the library's interface and the harness.
 */
final class RivalLoader extends ClassLoader {
  private static final Pattern SHARED = Pattern.compile(
      "dev\\.timerbench\\.(structures\\.(?!Structures)[A-Z]|workloads\\.|harness\\.(?!peers\\.)).*");

  private static final ClassLoader ORIGINALS = RivalLoader.class.getClassLoader();
  private static final Map<String, byte[]> CODE = new ConcurrentHashMap<>();

  /** The JDK's own classes come first, as for any class loader. */
  RivalLoader() {
    super(getPlatformClassLoader());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (SHARED.matcher(name).matches()) {
      return ORIGINALS.loadClass(name);
    }
    byte[] code = CODE.get(name);
    if (code == null) {
      code = read(name);
      CODE.put(name, code);
    }
    return defineClass(name, code, 0, code.length);
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return ORIGINALS.getResource(name);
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
