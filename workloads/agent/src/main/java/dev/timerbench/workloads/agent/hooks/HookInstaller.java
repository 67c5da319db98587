package dev.timerbench.workloads.agent.hooks;

import dev.timerbench.workloads.agent.calls.Hooks;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Puts the hooks into the timers' classes, and takes them out again. A library is hooked whole or
 * not at all, since starts without their stops would make a wrong trace.
 */
public final class HookInstaller implements ClassFileTransformer {
  /** A class that has hook points, and the end of its full name. */
  private record Target(TimerLibrary library, String owner, String nameEnd) {}

  private final List<Target> targets = new ArrayList<>();
  private final Instrumentation jvm;
  private final Consumer<String> skipped;

  /** {@code skipped} is told of each library that cannot be recorded, perhaps more than once. */
  public HookInstaller(Instrumentation jvm, Consumer<String> skipped) {
    this.jvm = jvm;
    this.skipped = skipped;
    for (TimerLibrary library : TimerLibrary.ALL) {
      for (String owner : library.owners()) {
        targets.add(new Target(library, owner, library.packageEnd() + owner));
      }
    }
  }

  public void install() throws UnmodifiableClassException {
    // A class that loads during a transformation is not itself transformed.
    for (Target target : targets) {
      if (target.nameEnd().startsWith(TimerLibrary.JDK)) {
        find(target.nameEnd().replace('/', '.'), null);
      }
    }
    jvm.addTransformer(this, true);
    retransform();
  }

  public void uninstall() throws UnmodifiableClassException {
    jvm.removeTransformer(this);
    retransform();
  }

  private void retransform() throws UnmodifiableClassException {
    jvm.retransformClasses(Arrays.stream(jvm.getAllLoadedClasses())
        .filter(loaded -> targetNamed(loaded.getName().replace('.', '/')) != null)
        .toArray(Class<?>[]::new));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] classFile) {
    Target target = name == null ? null : targetNamed(name);
    if (name == null || target == null) {
      return null;
    }
    String library = "skipped " + target.library().name() + " in " + origin(domain);
    if (!Hooks.class.equals(find(Hooks.class.getName(), loader))) {
      skipped.accept(library + ", whose class loader hides the agent");
      return null;
    }
    try {
      ClassFiles classes =
          new ClassFiles(loader == null ? ClassLoader.getPlatformClassLoader() : loader);
      String inPackage = name.substring(0, name.length() - target.owner().length());
      for (String other : target.library().owners()) {
        if (!other.equals(target.owner())) {
          addHooks(classes, classes.read(inPackage + other), target.library(), other);
        }
      }
      return addHooks(classes, ClassFiles.parse(classFile), target.library(), target.owner());
    } catch (RuntimeException e) {
      skipped.accept(library + ", a version that the recorder does not know: " + e.getMessage());
      return null;
    }
  }

  /** This runs for every class that loads, and must load none itself. */
  private @Nullable Target targetNamed(String name) {
    for (int i = 0; i < targets.size(); i++) {
      if (name.endsWith(targets.get(i).nameEnd())) {
        return targets.get(i);
      }
    }
    return null;
  }

  private static byte[] addHooks(
      ClassFiles classes, ClassNode code, TimerLibrary library, String owner) {
    for (HookPoint point : library.points()) {
      if (point.owner().equals(owner) && addCalls(classes, code, point) == 0) {
        throw new UnknownCodeException(owner + " has no place for " + point.hook());
      }
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    code.accept(writer);
    return writer.toByteArray();
  }

  private static int addCalls(ClassFiles classes, ClassNode code, HookPoint point) {
    int calls = 0;
    for (MethodNode method : code.methods) {
      if (point.appliesTo(method)) {
        List<AbstractInsnNode> sites = Arrays.stream(method.instructions.toArray())
            .filter(point.site()::isBefore)
            .toList();
        sites.forEach(next ->
            new HookCall(classes, code, method, next).insert(point.hook(), point.arguments()));
        calls += sites.size();
      }
    }
    return calls;
  }

  private static @Nullable Class<?> find(String name, @Nullable ClassLoader loader) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  /** Gives a jar's name without its folder, which is the user's business. */
  private static String origin(@Nullable ProtectionDomain domain) {
    return domain == null
            || domain.getCodeSource() == null
            || domain.getCodeSource().getLocation() == null
        ? "Java " + Runtime.version().feature()
        : new File(domain.getCodeSource().getLocation().getPath()).getName();
  }
}
