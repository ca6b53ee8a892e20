package io.github.chessvision.cli.web;

import com.google.gson.JsonObject;
import io.github.chessvision.ChessVision;
import io.github.chessvision.cli.ReadFlags;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;

/** The chess sets that clients have taught or brought. An id is its file's hash, and so the same after a restart. */
final class WebProfiles {
    private static final int MOST_PROFILES = 4;

    private final ChessVision vision;
    private final Optional<Profile> byDefault;
    private final Shelf<Profile> profiles = new Shelf<>("profile", MOST_PROFILES, profile -> {});

    WebProfiles(ChessVision vision, Optional<Profile> byDefault) {
        this.vision = vision;
        this.byDefault = byDefault;
    }

    /** Returns the profile that a call names, or else the one that the server was started with. */
    Optional<Profile> chosen(Query query) {
        return named(query).or(() -> byDefault);
    }

    private Optional<Profile> named(Query query) {
        return query.optional("profile").map(id -> profiles.find(query));
    }

    /** Learns from a photo, besides what the named profile has learnt. */
    JsonObject calibrate(Query query, byte[] photo) throws IOException {
        Optional<Profile> earlier = named(query);
        Placement shown = query.optional("fen")
                .map(fen -> Position.parse(fen).placement())
                .orElse(Placement.START);
        ReadFlags flags = new ReadFlags();
        flags.corners = query.values().get("corners");
        Profile learnt = vision.calibrate(photo, shown, flags.options());
        Profile profile = earlier.map(before -> before.and(learnt)).orElse(learnt);
        try (Upload saved = Upload.create()) {
            profile.save(saved.file());
            byte[] file = Files.readAllBytes(saved.file());
            JsonObject json = keep(profile, file);
            json.addProperty("file", Base64.getEncoder().encodeToString(file));
            return json;
        }
    }

    JsonObject load(byte[] file) throws IOException {
        try (Upload saved = Upload.create()) {
            return keep(Profile.load(Files.write(saved.file(), file)), file);
        }
    }

    private JsonObject keep(Profile profile, byte[] file) {
        JsonObject json = profiles.put(UUID.nameUUIDFromBytes(file).toString(), profile);
        json.addProperty("photos", profile.photos());
        return json;
    }
}
