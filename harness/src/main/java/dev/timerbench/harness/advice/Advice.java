package dev.timerbench.harness.advice;

import dev.timerbench.harness.config.Plan;
import dev.timerbench.harness.engine.Session;
import dev.timerbench.harness.stats.Analysis;
import java.io.PrintWriter;
import java.util.Optional;

/** The way to answer one user's question: a run, and what to say of it. */
public interface Advice {
  Plan plan();

  void measure(Session session);

  void print(PrintWriter out, Analysis analysis);

  /** Returns the dependency and the line to paste, if the library has what is advised. */
  Optional<String> snippet(Analysis analysis);
}
