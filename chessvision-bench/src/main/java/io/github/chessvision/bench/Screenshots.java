package io.github.chessvision.bench;

import io.github.chessvision.draw.Diagram;
import io.github.chessvision.rules.Pgn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Screenshots that Chromium takes of a page like a chess site's. */
final class Screenshots {
    private static final String PAGE = """
            <!doctype html><meta charset="utf-8"><style>
            body { margin: 0; height: 100vh; overflow: hidden; color: #bababa; font: 15px/1.6 sans-serif;
                   background: linear-gradient(#2e2a24, #161512 160px) }
            nav { padding: 16px 24px; word-spacing: 24px; white-space: nowrap; text-transform: uppercase }
            main { display: flex; flex-wrap: wrap; gap: 20px; justify-content: center }
            section { width: 380px; padding: 12px; background: #262421; border-radius: 6px; box-shadow: 0 2px 6px #000 }
            figure { margin: 0; width: min(100vw, 78vh) }
            figure svg { width: 100%%; height: auto }
            @media (orientation: portrait) { figure { order: -1 } }
            </style>
            <nav>Play Puzzles Learn Watch Community Tools</nav>
            <main><section>%2$s</section>
            <figure><figcaption>Black (2310) 04:12</figcaption>%1$s<figcaption>White (2455) 06:40</figcaption></figure>
            <section><svg width="380" height="250"><filter id="clouds">
            <feTurbulence type="fractalNoise" baseFrequency="0.02" numOctaves="5"/></filter>
            <rect width="380" height="250" filter="url(#clouds)"/></svg>%2$s</section></main>
            """;

    private Screenshots() {}

    /** Takes a PNG of a window of this size in CSS pixels, on a screen with so many pixels to each. */
    static void take(Path png, int width, int height, int density) throws IOException, InterruptedException {
        Path page = Files.writeString(
                png.resolveSibling("page.html"),
                PAGE.formatted(
                        Diagram.of(Picture.PLACEMENT).toSvg(),
                        Pgn.write(LongInputs.GAME).repeat(3)));
        CommandWay.output(new CommandWay("chromium")
                .command(
                        "--headless",
                        "--no-sandbox",
                        "--hide-scrollbars",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--user-data-dir=" + png.resolveSibling("chromium"),
                        "--window-size=" + width + "," + height,
                        "--force-device-scale-factor=" + density,
                        "--screenshot=" + png,
                        page.toUri().toString()));
    }
}
