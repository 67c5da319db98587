package dev.timerbench.workloads.agent.hooks;

import static dev.timerbench.workloads.agent.hooks.HookPoint.ENTRY;
import static dev.timerbench.workloads.agent.hooks.HookPoint.EXIT;
import static dev.timerbench.workloads.agent.hooks.HookPoint.afterWrite;
import static dev.timerbench.workloads.agent.hooks.HookPoint.beforeCall;

import java.util.List;

/**
 * A timer service's code, and where it calls the hooks. No point is in a service's main loop, since
 * a method that is running when the agent attaches keeps its old code.
 *
 * @param packageEnd the end of its package's name, so that a relocated copy is found too
 */
record TimerLibrary(String name, String packageEnd, List<HookPoint> points) {
  static final String JDK = "java/util/";

  static final List<TimerLibrary> ALL = List.of(
      executor(),
      forkJoinPool(),
      timer(),
      wheelTimer(),
      eventLoop(),
      kafka("kafka/server/util/timer/"),
      // Its package before 3.6 is listed so that those versions are named when they are skipped.
      kafka("kafka/utils/timer/"));

  private static TimerLibrary executor() {
    String executor = "ScheduledThreadPoolExecutor";
    String task = executor + "$ScheduledFutureTask";
    String owner = "this.this$0";
    String number = "this.sequenceNumber";
    HookPoint.Site newTask = beforeCall("Task\\.<init>");
    return new TimerLibrary(
        executor,
        JDK + "concurrent/",
        List.of(
            new HookPoint(
                executor, "schedule\\(", newTask, "executorOneShot", "this", "top", "arg1", "arg2"),
            new HookPoint(
                executor,
                "scheduleAt|scheduleWith",
                newTask,
                "executorStart",
                "this",
                "top",
                "arg1",
                "arg3"),
            new HookPoint(task, "setNextRunTime", EXIT, "executorRepeat", owner, number, "this"),
            new HookPoint(
                task,
                "run\\(",
                beforeCall("\\.run|\\.runAndReset"),
                "fireUnlessCancelled",
                owner,
                number,
                "this"),
            new HookPoint(task, "cancel\\(", EXIT, "stopIf", owner, number, "top"),
            new HookPoint(executor, "shutdownNow", EXIT, "shutdown", "this")));
  }

  private static TimerLibrary forkJoinPool() {
    String task = "DelayScheduler$ScheduledForkJoinTask";
    return new TimerLibrary(
        "ForkJoinPool",
        JDK + "concurrent/",
        List.of(
            new HookPoint(
                task,
                "<init>",
                EXIT,
                "forkJoinStart",
                "this",
                "this.when",
                "this.pool",
                "arg0",
                "this.isImmediate"),
            new HookPoint(
                task,
                "postExec",
                beforeCall("\\.pend"),
                "forkJoinRepeat",
                "this",
                "this.when",
                "this.pool"),
            new HookPoint(task, "compute", ENTRY, "fire", "this", "this.when"),
            new HookPoint(task, "cancel\\(", EXIT, "stopIf", "this", "this.when", "top"),
            new HookPoint(
                "DelayScheduler",
                "cancelAll|tryStop",
                beforeCall("\\.trySetCancelled"),
                "stop",
                "top",
                "top.when")));
  }

  private static TimerLibrary timer() {
    String queue = "TaskQueue";
    String first = "this.getMin()";
    String firstDeadline = first + ".nextExecutionTime";
    return new TimerLibrary(
        "java.util.Timer",
        JDK,
        List.of(
            new HookPoint(
                queue, "add\\(", ENTRY, "timerTaskStart", "arg0", "arg0.nextExecutionTime", "this"),
            new HookPoint(
                queue,
                "removeMin|rescheduleMin",
                ENTRY,
                "timerTaskRemoval",
                first,
                firstDeadline,
                first + ".state"),
            new HookPoint(
                queue,
                "rescheduleMin",
                afterWrite("nextExecutionTime"),
                "timerTaskStart",
                first,
                firstDeadline,
                "this"),
            new HookPoint(
                "TimerTask", "cancel\\(", EXIT, "stopIf", "this", "this.nextExecutionTime", "top"),
            new HookPoint(queue, "clear\\(", ENTRY, "shutdown", "this")));
  }

  private static TimerLibrary wheelTimer() {
    String wheel = "HashedWheelTimer";
    String timeout = wheel + "$HashedWheelTimeout";
    return new TimerLibrary(
        "Netty's " + wheel,
        "netty/util/",
        List.of(
            new HookPoint(
                wheel,
                "newTimeout",
                beforeCall("Timeout\\.<init>"),
                "wheelStart",
                "this",
                "top",
                "this.startTime",
                "this.mask",
                "this.tickDuration"),
            new HookPoint(
                timeout,
                "expire\\(",
                beforeCall("\\.execute|\\.run"),
                "fire",
                "this.timer",
                "this.deadline"),
            new HookPoint(
                timeout, "cancel\\(", EXIT, "stopIf", "this.timer", "this.deadline", "top"),
            new HookPoint(wheel, "stop\\(", EXIT, "shutdown", "this")));
  }

  private static TimerLibrary eventLoop() {
    String task = "ScheduledFutureTask";
    String loop = "AbstractScheduledEventExecutor";
    String deadline = "this.deadlineNanos";
    return new TimerLibrary(
        "Netty's event loop",
        "netty/util/concurrent/",
        List.of(
            new HookPoint(
                loop,
                "schedule\\(Ljava",
                beforeCall("\\.schedule"),
                "eventLoopStart",
                "top",
                "top.deadlineNanos()",
                "this",
                "arg1",
                "arg2"),
            new HookPoint(
                loop,
                "scheduleAt|scheduleWith",
                beforeCall("\\.schedule"),
                "eventLoopStart",
                "top",
                "top.deadlineNanos()",
                "this",
                "arg1",
                "arg3"),
            new HookPoint(
                task,
                "run\\(",
                afterWrite("deadlineNanos"),
                "eventLoopRepeat",
                "this",
                deadline,
                "this.executor()",
                "this.delayNanos()"),
            new HookPoint(
                task, "setConsumed", ENTRY, "eventLoopDue", "this", deadline, "this.periodNanos"),
            new HookPoint(task, "run\\(", beforeCall("\\.runTask"), "fire", "this", deadline),
            new HookPoint(
                task, "cancel\\(|cancelWithoutRemove", EXIT, "stopIf", "this", deadline, "top")));
  }

  private static TimerLibrary kafka(String packageEnd) {
    String timer = "SystemTimer";
    return new TimerLibrary(
        "Kafka's " + timer,
        packageEnd,
        List.of(
            new HookPoint(
                timer,
                "add\\(",
                beforeCall("\\.addTimerTaskEntry"),
                "kafkaStart",
                "top",
                "top.expirationMs",
                "this",
                "arg0.delayMs"),
            new HookPoint(
                timer,
                "addTimerTaskEntry",
                beforeCall("\\.submit"),
                "fire",
                "arg0",
                "arg0.expirationMs"),
            new HookPoint(
                "TimerTask",
                "cancel\\(|setTimerTaskEntry",
                beforeCall("\\.remove"),
                "stop",
                "top",
                "top.expirationMs"),
            new HookPoint(timer, "close\\(|shutdown\\(", EXIT, "shutdown", "this")));
  }

  /** Returns the classes that have points, by their names within the package. */
  List<String> owners() {
    return points.stream().map(HookPoint::owner).distinct().toList();
  }
}
