package dev.timerbench.workloads.agent.hooks;

import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A place in a library's code that is to call a hook.
 *
 * @param owner the class, by its name within the library's package
 * @param methods matches the start of a method's name and descriptor
 * @param hook a method of {@code Hooks}
 * @param arguments the hook's, each a path such as {@code this.timer} or {@code arg0.delayMs}. One
 *     may also start from {@code top}, the value on top of the operand stack
 */
record HookPoint(String owner, Pattern methods, Site site, String hook, List<String> arguments) {
  /** Picks the instructions before which the hook is called. */
  interface Site {
    boolean isBefore(AbstractInsnNode next);
  }

  static final Site ENTRY = next -> next.getPrevious() == null;
  static final Site EXIT =
      next -> next.getOpcode() >= Opcodes.IRETURN && next.getOpcode() <= Opcodes.RETURN;

  HookPoint(String owner, String methods, Site site, String hook, String... arguments) {
    this(owner, Pattern.compile(methods), site, hook, List.of(arguments));
  }

  /** Takes a pattern for the end of the callee's name, which follows its class's and a dot. */
  static Site beforeCall(String callee) {
    Pattern pattern = Pattern.compile("(" + callee + ")$");
    return next -> next instanceof MethodInsnNode call
        && pattern.matcher(call.owner + "." + call.name).find();
  }

  static Site afterWrite(String field) {
    return next -> next.getPrevious() instanceof FieldInsnNode write
        && write.getOpcode() == Opcodes.PUTFIELD
        && write.name.equals(field);
  }

  boolean appliesTo(MethodNode method) {
    return (method.access & Opcodes.ACC_BRIDGE) == 0
        && methods.matcher(method.name + method.desc).lookingAt();
  }
}
