package io.github.chessvision.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class NativeCacheTest {
    @TempDir
    Path home;

    @Test
    void aNewCacheIsForItsOwnerAlone() throws IOException {
        Path cache = CacheFolder.created(home.resolve("a/cache"), "rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)))
                .isEqualTo("rwx------");
    }

    @Test
    void aFolderThatOthersCanWriteToIsNotTrusted() throws IOException {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThatThrownBy(() -> CacheFolder.created(home, "rwx------"))
                .hasMessageContaining("other users can write to " + home);
    }

    @Test
    void aFolderThatOthersCanOnlyReadIsTrusted() throws IOException {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        assertThat(CacheFolder.checked(home)).isEqualTo(home);
    }

    @Test
    void aDamagedCopyOfTheRightLengthHealsAndSoDoesItsLink() throws IOException {
        Path packed = Files.writeString(home.resolve("packed"), "the library");
        PackedLibrary library = PackedLibrary.at("library.so", packed.toUri().toURL());
        Path second = Files.createDirectory(home.resolve("2"));
        Files.writeString(library.linkedIn(second, library.in(home)), "the lib####");
        assertThat(library.in(home)).hasContent("the library");
        assertThat(library.linkedIn(second, library.in(home))).hasContent("the library");
    }

    @Test
    void aLibraryThatWindowsWillNotStartGetsItsRemedyInAnyLanguage() {
        String german = "Eine DLL-Initialisierungsroutine ist fehlgeschlagen";

        assertThat(NativeCache.remedy("onnxruntime", "Windows 11", german, new UnsatisfiedLinkError(german)))
                .contains("msvcp140.dll", System.getProperty("java.home"));
        assertThat(NativeCache.remedy("onnxruntime", "Windows 11", "denied", new IOException("denied")))
                .contains("chessvision.cache")
                .doesNotContain("msvcp140.dll");
    }
}
