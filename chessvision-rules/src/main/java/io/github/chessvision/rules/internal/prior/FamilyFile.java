package io.github.chessvision.rules.internal.prior;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The stored form of the families fitted to master games: a version, their number, then each family. */
public final class FamilyFile {
    private static final int VERSION = 1;
    private static final String RESOURCE = "game-families.bin";

    private FamilyFile() {}

    /** Writes families in the form that this package ships as a resource. */
    public static void write(List<PositionFamily> families, OutputStream stream) throws IOException {
        DataOutputStream out = new DataOutputStream(stream);
        out.writeInt(VERSION);
        out.writeInt(families.size());
        for (PositionFamily family : families) {
            family.write(out);
        }
        out.flush();
    }

    public static List<PositionFamily> shipped() {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(
                Objects.requireNonNull(FamilyFile.class.getResourceAsStream(RESOURCE), RESOURCE + " is missing")))) {
            if (in.readInt() != VERSION) {
                throw new IOException("unknown version");
            }
            List<PositionFamily> families = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                families.add(PositionFamily.read(in));
            }
            return families;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + RESOURCE, e);
        }
    }
}
