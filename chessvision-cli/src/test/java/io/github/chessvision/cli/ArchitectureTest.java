package io.github.chessvision.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what docs/architecture.md says. It stands here because the command line sees every published module. */
class ArchitectureTest {
    private static final String ROOT = "io.github.chessvision";
    private static final String[] SDK = {ROOT, ROOT + ".analysis", ROOT + ".batch", ROOT + ".book", ROOT + ".draw"};
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "rules, io.github.wolfraam..",
        "desktop, java.awt.. javax.imageio.. java.net",
        "opencv, org.opencv.. nu.pattern.. java.awt.. javax.imageio.. io.github.chessvision.desktop..",
        "nets, ai.onnxruntime..",
        "djl, ai.djl.. io.github.chessvision.desktop.. io.github.chessvision.nets..",
        "video, org.bytedeco.."
    })
    void aModuleSeesCoreAndItsOwnLibraryAlone(String module, String libraries) {
        String allowed = "java.lang.. java.util.. java.io.. java.nio.. java.math.. java.time.. org.jspecify.. " + ROOT
                + ".core.. " + ROOT + "." + module + ".. " + libraries;
        classes()
                .that()
                .resideInAPackage(ROOT + "." + module + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.strip().split(" ", -1))
                .check(PRODUCT);
    }

    @Test
    void theSdkNeedsNeitherVideoNorTheCommandLine() {
        noClasses()
                .that()
                .resideInAnyPackage(SDK)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ROOT + ".video..", ROOT + ".cli..")
                .check(PRODUCT);
    }

    @Test
    void theChessLibraryStaysBehindOneAdapter() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.ChessLibrary(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.github.wolfraam..")
                .check(PRODUCT);
    }

    @Test
    void noLibrarysTypeAppearsInTheSdksSignatures() {
        List<String> packages = PRODUCT.that(resideInAnyPackage(SDK)).stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .map(JavaClass::getPackageName)
                .toList();

        assertThat(packages)
                .isNotEmpty()
                .allMatch(name -> name.isEmpty() || name.startsWith("java.") || name.startsWith(ROOT));
    }

    @Test
    void onlyTheCommandLinePrintsOrListens() {
        JavaClasses library = PRODUCT.that(not(resideInAnyPackage(ROOT + ".cli..")));

        GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(library);
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\..*(Socket|Http).*")
                .check(library);
    }

    @Test
    void noClassIsNamedForNothingInParticular() {
        noClasses().should().haveNameMatching(".*(Utils?|Manager|Helper|Impl)").check(PRODUCT);
    }

    /** The lab and the tests are not on this class path, so this goes by the sources. */
    @Test
    void noTwoClassesShareAName() throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> modules = Files.list(Path.of(System.getProperty("chessvision.root")))) {
            for (Path sources : modules.map(module -> module.resolve("src"))
                    .filter(Files::isDirectory)
                    .toList()) {
                try (Stream<Path> files = Files.walk(sources)) {
                    files.map(file -> file.getFileName().toString())
                            .filter(name -> name.matches("[A-Z]\\w*\\.java"))
                            .forEach(names::add);
                }
            }
        }
        assertThat(names).contains("ChessVision.java").doesNotHaveDuplicates();
    }
}
