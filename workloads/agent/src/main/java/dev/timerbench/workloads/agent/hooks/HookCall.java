package dev.timerbench.workloads.agent.hooks;

import dev.timerbench.workloads.agent.calls.Hooks;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Writes one call of a hook. The code has no branch, so the method's stack frames stay valid. Every
 * member and type is checked here, since the JVM would only find a wrong one as the program runs.
 */
final class HookCall {
  private static final String TOP = "top";

  private final ClassFiles classes;
  private final ClassNode owner;
  private final MethodNode method;
  private final AbstractInsnNode next;
  private final InsnList code = new InsnList();

  HookCall(ClassFiles classes, ClassNode owner, MethodNode method, AbstractInsnNode next) {
    this.classes = classes;
    this.owner = owner;
    this.method = method;
    this.next = next;
  }

  void insert(String hookName, List<String> arguments) {
    Method hook = Arrays.stream(Hooks.class.getMethods())
        .filter(candidate -> candidate.getName().equals(hookName))
        .findFirst()
        .orElseThrow();
    if (arguments.stream().anyMatch(path -> path.startsWith(TOP))) {
      code.add(new VarInsnNode(topType().getOpcode(Opcodes.ISTORE), method.maxLocals));
      loadRoot(TOP);
    }
    Type[] expected = Type.getArgumentTypes(hook);
    for (int i = 0; i < expected.length; i++) {
      if (load(arguments.get(i)).getSort() != expected[i].getSort()) {
        throw new UnknownCodeException(arguments.get(i) + " has another type in " + method.name);
      }
    }
    code.add(new MethodInsnNode(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(Hooks.class),
        hookName,
        Type.getMethodDescriptor(hook)));
    method.instructions.insertBefore(next, code);
  }

  private Type load(String path) {
    String[] steps = path.split("\\.", -1);
    Type type = loadRoot(steps[0]);
    for (int i = 1; i < steps.length; i++) {
      if (type.getSort() != Type.OBJECT) {
        throw new UnknownCodeException(path + " has another type in " + method.name);
      }
      ClassNode holder = classes.read(type.getInternalName());
      type = steps[i].endsWith("()") ? invoke(holder, steps[i]) : read(holder, steps[i]);
    }
    return type;
  }

  private Type loadRoot(String root) {
    if (root.equals(TOP)) {
      return loadLocal(topType(), method.maxLocals);
    }
    Type[] parameters = Type.getArgumentTypes(method.desc);
    int index = root.equals("this") ? -1 : Integer.parseInt(root.substring("arg".length()));
    if ((method.access & Opcodes.ACC_STATIC) != 0 || index >= parameters.length) {
      throw new UnknownCodeException(method.name + " has no " + root);
    }
    return index < 0
        ? loadLocal(Type.getObjectType(owner.name), 0)
        : loadLocal(
            parameters[index],
            1 + Arrays.stream(parameters, 0, index).mapToInt(Type::getSize).sum());
  }

  private Type loadLocal(Type type, int slot) {
    code.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), slot));
    return type;
  }

  /** That is a call's last argument or else its receiver, or the value that is returned. */
  private Type topType() {
    if (next instanceof MethodInsnNode call) {
      Type[] parameters = Type.getArgumentTypes(call.desc);
      return parameters.length > 0
          ? parameters[parameters.length - 1]
          : Type.getObjectType(call.owner);
    }
    return Type.getReturnType(method.desc);
  }

  private Type read(ClassNode holder, String name) {
    FieldNode field = holder.fields.stream()
        .filter(found -> found.name.equals(name) && isUsable(holder, found.access))
        .findFirst()
        .orElseThrow(() -> lacking(holder, name));
    code.add(new FieldInsnNode(Opcodes.GETFIELD, holder.name, name, field.desc));
    return Type.getType(field.desc);
  }

  private Type invoke(ClassNode holder, String call) {
    MethodNode getter = holder.methods.stream()
        .filter(
            found -> (found.name + found.desc).startsWith(call) && isUsable(holder, found.access))
        .findFirst()
        .orElseThrow(() -> lacking(holder, call));
    code.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, holder.name, getter.name, getter.desc));
    return Type.getReturnType(getter.desc);
  }

  /** All of a library's classes are in one package. */
  private boolean isUsable(ClassNode holder, int access) {
    return (access & Opcodes.ACC_STATIC) == 0
        && ((access & Opcodes.ACC_PRIVATE) == 0 || holder.name.equals(owner.name));
  }

  private static UnknownCodeException lacking(ClassNode holder, String member) {
    return new UnknownCodeException(holder.name + " offers no " + member);
  }
}
