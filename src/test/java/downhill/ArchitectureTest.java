package downhill;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("downhill");

    private static final List<String> LAYERS = List.of(
            "text",
            "setting",
            "random",
            "autograd",
            "optimizer",
            "formula",
            "data",
            "surface",
            "network",
            "backprop",
            "experiment",
            "analysis",
            "figure",
            "document",
            "lesson",
            "export",
            "cli",
            "app");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "downhill." + name + "..").toArray(String[]::new);
    }

    private static void forbid(String name, String... others) {
        noClasses()
                .that()
                .resideInAPackage("downhill." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others)
                .allowEmptyShould(true)
                .check(SOURCE);
    }

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        for (int i = 0; i < LAYERS.size() - 1; i++)
            forbid(LAYERS.get(i), packages(LAYERS.stream().skip(i + 1)));
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(LAYERS.stream()))
                .should()
                .resideOutsideOfPackage("downhill")
                .check(SOURCE);
    }

    @Test
    void theEngineStandsAloneAndOptimizersDoNotKnowIt() {
        forbid("autograd", packages(LAYERS.stream().filter(name -> !name.equals("autograd"))));
        forbid("optimizer", "downhill.autograd..");
        forbid("app", "downhill.cli..");
    }

    @Test
    void onlyTheAppUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("downhill.app..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .because("a run must give the same numbers in the window, on the command line and in a test")
                .check(SOURCE);
    }

    @Test
    void modelsKnowNoControllerAndControllersNoView() {
        forbid("app.model", "downhill.app.controller..", "downhill.app.view..", "javafx.scene..");
        forbid("app.controller", "downhill.app.view..", "javafx.scene..");
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("downhill.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*(Socket|Connection))")
                .check(SOURCE);
    }
}
