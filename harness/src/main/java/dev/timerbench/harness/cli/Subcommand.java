package dev.timerbench.harness.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** A command, with the streams that it prints to. Its result is the exit status. */
abstract class Subcommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** Returns the options and parameters that the user gave. */
  ParseResult given() {
    return spec.commandLine().getParseResult();
  }
}
