package dev.timerbench.structures.contract;

import static dev.timerbench.structures.TimerQueue.NEVER;

import dev.timerbench.structures.contract.Step.Advance;
import dev.timerbench.structures.contract.Step.InCallback;
import dev.timerbench.structures.contract.Step.Sleep;
import dev.timerbench.structures.contract.Step.Start;
import dev.timerbench.structures.contract.Step.Stop;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The kinds of fault that real timers have had. A scenario gives only the inputs: the reference
 * model knows the right answers.
 */
final class KnownFaults {
  private KnownFaults() {}

  /** Returns the scenarios that a trace can express. */
  static Stream<Scenario> plain() {
    return Stream.of(
        scenario(
            "a reset to earlier and to later",
            new Start(0, 900),
            new Start(1, 20),
            new Start(2, 500),
            new Start(0, 10),
            new Start(1, 700)),
        scenario(
            "a deadline inside a coarse slot",
            new Start(0, 12),
            new Advance(10),
            new Advance(20),
            new Start(1, 1000),
            new Advance(900)),
        scenario("a wake-up asked for midway", new Start(0, 1000), new Advance(400)),
        scenario(
            "a stale wake-up",
            new Start(0, 1000),
            new Start(0, 10),
            new Stop(0),
            new Advance(5),
            new Advance(20)),
        scenario(
            "a delay of several turns",
            new Start(0, 3),
            new Start(1, 1027),
            new Start(2, 5123),
            new Start(3, 81_923)),
        scenario(
            "one jump over many slots",
            new Start(0, 1),
            new Start(1, 50),
            new Start(2, 768),
            new Advance(768)),
        scenario(
            "a jump of 2^40 ticks",
            new Start(0, (1L << 40) + 1),
            new Advance(1L << 40),
            new Advance((1L << 40) + 1),
            new Advance(1L << 41)),
        scenario(
            "never",
            new Advance(5),
            new Start(0, NEVER),
            new Start(1, 10),
            new Start(2, NEVER),
            new Advance(1_000_000),
            new Stop(0),
            new Start(2, 1_000_001),
            new Start(3, NEVER)),
        scenario(
            "deadlines in the past",
            new Advance(1000),
            new Start(0, 1000),
            new Start(1, 999),
            new Start(2, 954),
            new Start(3, Long.MIN_VALUE),
            new Advance(1000),
            new Advance(1001)),
        scenario(
            "a due timer reset and stopped",
            new Advance(10),
            new Start(0, 1),
            new Start(0, 60),
            new Stop(0),
            new Stop(0),
            new Stop(99)),
        scenario(
            "order under a late clock",
            new Advance(5),
            new Start(0, 25),
            new Advance(15),
            new Start(2, 35),
            new Advance(20),
            new Start(1, 30),
            new Advance(40)),
        new Scenario(
            "equal deadlines",
            IntStream.range(0, 100)
                .<Step>mapToObj(id -> new Start(id * 37 % 100, 700))
                .toList()),
        new Scenario(
            "a period through several turns",
            IntStream.range(0, 140)
                .boxed()
                .flatMap(turn ->
                    Stream.<Step>of(new Start(0, 100L * (turn + 1)), new Sleep(100L * (turn + 1))))
                .toList()),
        new Scenario(
            "one id restarted ever earlier, stopped, and restarted ever later",
            IntStream.range(0, 600)
                .<Step>mapToObj(
                    i -> i % 7 == 0 ? new Stop(1) : new Start(1, 400 + Math.abs(300 - i)))
                .toList()));
  }

  /** Returns the scenarios with callbacks that act, and with calls that have to be refused. */
  static Stream<Scenario> hostile() {
    return Stream.of(
        scenario(
            "a backward clock",
            new Advance(1000),
            new Start(0, 1010),
            new Advance(400),
            new Advance(-1)),
        scenario(
            "bad ids",
            new Start(0, 5),
            new Start(-1, 5),
            new Stop(-1),
            new Stop(Integer.MIN_VALUE)),
        scenario("a reset beyond the range", new Start(0, 5), new Start(0, 1L << 62)),
        scenario(
            "a callback that resets and stops timers of its own pass",
            new Start(0, 64),
            new Start(1, 64),
            new Start(2, 64),
            new Start(3, 64),
            new Start(4, 64),
            callback(new Start(0, 100), new Start(4, 128), new Stop(1), new Stop(3)),
            new Advance(72)),
        scenario(
            "a callback that re-arms with no delay",
            new Start(0, 5),
            new Start(1, 5),
            callback(new Start(0, 5), new Start(1, 0)),
            new Advance(6),
            new Advance(6)),
        scenario(
            "a callback that arms for a slot not yet visited",
            new Start(0, 1),
            new Start(1, 900),
            callback(new Start(2, 1924), new Start(3, 1156), new Start(4, 1001)),
            new Advance(1000)),
        scenario(
            "a callback that throws",
            new Start(0, 1),
            new Start(1, 1),
            new Start(2, 2),
            new InCallback(List.of(), true),
            new Advance(3),
            new Advance(3)));
  }

  private static Step callback(Step... steps) {
    return new InCallback(List.of(steps), false);
  }

  private static Scenario scenario(String name, Step... steps) {
    return new Scenario(name, List.of(steps));
  }
}
