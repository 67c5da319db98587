package dev.timerbench.harness;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.timerbench.harness.engine.fork.RaceRunner;
import dev.timerbench.harness.record.RunFile;
import dev.timerbench.structures.Structures;
import dev.timerbench.workloads.Tape;
import dev.timerbench.workloads.generated.Generator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the direction in which data flows. */
class ArchitectureTest {
  private static final String HARNESS = "dev.timerbench.harness.";
  private static final JavaClasses MAIN = new ClassFileImporter()
      .withImportOption(new ImportOption.DoNotIncludeTests())
      .withImportOption(location -> !location.contains("jmh_generated"))
      .importPackages("dev.timerbench");

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      config     |
      peers      |
      replay     |
      recording  |
      catalog    | config peers
      record     | config
      stats      | config record
      engine     | config record stats
      report     | config record stats
      experiment | config record stats catalog engine report
      advice     | config record stats engine report experiment
      explain    | replay report
      """)
  void aPackageUsesOnlyThoseBeneathIt(String name, String beneath) {
    String[] allowed = Stream.of((name + " " + requireNonNullElse(beneath, name)).split(" "))
        .map(one -> HARNESS + one + "..")
        .toArray(String[]::new);

    noClasses()
        .that()
        .resideInAPackage(HARNESS + name + "..")
        .should()
        .dependOnClassesThat(resideInAPackage(HARNESS + ".").and(resideOutsideOfPackages(allowed)))
        .check(MAIN);
  }

  @Test
  void noPackageIsInACycle() {
    slices().matching(HARNESS + "(**)").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void noExperimentKnowsAnother() {
    slices()
        .matching(HARNESS + "experiment.(*)..")
        .should()
        .notDependOnEachOther()
        .check(MAIN);
  }

  @Test
  void whatIsShownComesFromTheRecordAlone() {
    noClasses()
        .that()
        .resideInAnyPackage("..stats..", "..report..", "..page..", "..claim..")
        .or()
        .haveSimpleNameEndingWith("Page")
        .or()
        .haveSimpleNameEndingWith("Summary")
        .should()
        .dependOnClassesThat(resideInAnyPackage(
                "..engine..", "..catalog..", "..play..", "..paper.measure..", "..workloads.trace..")
            .or(belongToAnyOf(Generator.class, Structures.class, Tape.class)))
        .check(MAIN);
  }

  @Test
  void onlyTheEngineForksAndSaves() {
    noClasses()
        .that()
        .resideInAPackage("..experiment..")
        .should()
        .dependOnClassesThat(resideInAPackage("org.openjdk.jmh.runner..")
            .or(belongToAnyOf(RunFile.class, RaceRunner.class, ProcessBuilder.class)))
        .check(MAIN);
  }

  @Test
  void noTwoTypesShareAName() {
    assertThat(MAIN.stream()
            .filter(JavaClass::isTopLevelClass)
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }
}
