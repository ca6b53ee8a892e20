package io.github.chessvision.nets.bundle;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.read.ModelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelBundleTest {
    @TempDir
    Path folder;

    private ModelBundle bundle(String descriptor) throws IOException {
        Files.writeString(folder.resolve(ModelBundle.DESCRIPTOR), descriptor);
        return ModelBundle.open(folder);
    }

    @Test
    void aFolderWithoutADescriptorIsNamed() {
        assertThatThrownBy(() -> ModelBundle.open(folder))
                .isInstanceOf(ModelException.class)
                .hasMessageContainingAll(folder.toString(), "model.properties: no such file");
    }

    @Test
    void aLaterFormatIsRefused() {
        assertThatThrownBy(() -> bundle("format=2\ntask=diagram")).hasMessageContaining("format 2");
    }

    @Test
    void aBundleForAnotherTaskIsRefused() throws IOException {
        ModelBundle locator = bundle("format = 1 \r\ntask = locator \r\n");
        assertThatThrownBy(() -> new LoadedNet(locator, "diagram", 1))
                .hasMessageContaining("expected a diagram model, but found a locator model");
    }
}
