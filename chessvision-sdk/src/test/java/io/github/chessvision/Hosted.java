package io.github.chessvision;

import ai.onnxruntime.OrtEnvironment;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ModelException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A program that reads the file named by the property {@code picture}, and says what came of it. */
public final class Hosted implements Supplier<String> {
    @Override
    public String get() {
        try (ChessVision vision = ChessVision.create()) {
            return vision.read(Path.of(System.getProperty("picture")))
                    .get(0)
                    .placement()
                    .toString();
        } catch (ModelException | UnreadableInputException e) {
            return e.getClass().getSimpleName() + ": " + e.getMessage();
        }
    }

    public static void main(String[] args) {
        if (Boolean.getBoolean("onnxFirst")) {
            OrtEnvironment.getEnvironment();
        }
        System.out.println(new Hosted().get());
    }
}
