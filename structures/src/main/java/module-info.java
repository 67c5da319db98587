/** Timer structures, and a scheduled executor and a Netty timer on them. It needs only the JDK. */
module dev.timerbench.structures {
  requires static io.netty.common;
  requires static org.jspecify;

  exports dev.timerbench.structures;
  exports dev.timerbench.structures.concurrent;
  exports dev.timerbench.structures.contract;
  exports dev.timerbench.structures.core;
  exports dev.timerbench.structures.netty;
}
