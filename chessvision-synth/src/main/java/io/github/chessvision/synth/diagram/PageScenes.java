package io.github.chessvision.synth.diagram;

import io.github.chessvision.core.image.Homography;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.synth.Pictures;
import io.github.chessvision.synth.Scene;
import io.github.chessvision.synth.SceneBoard;
import io.github.chessvision.synth.SceneSource;
import io.github.chessvision.synth.Table;
import io.github.chessvision.synth.faults.CaptureFaults;
import io.github.chessvision.synth.faults.Chance;
import io.github.chessvision.synth.faults.Inking;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Pages and screens with any number of diagrams among text, panels and decoys. Thread-safe. */
public final class PageScenes implements SceneSource {
    private static final int SIDE = 512;

    private final DiagramScenes diagrams;
    private final List<BufferedImage> textures;

    public PageScenes(Path data, DiagramScenes diagrams) {
        this.diagrams = diagrams;
        Path folder = data.resolve("textures");
        textures = Table.read(folder.resolve("INDEX.tsv")).stream()
                .map(row -> Pictures.load(folder.resolve(row.get("file"))))
                .toList();
    }

    @Override
    public Scene next(RandomGenerator random) {
        Chance chance = new Chance(random);
        boolean print = chance.of(0.5);
        BufferedImage page = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = Drawing.pen(page);
        PageClutter clutter = new PageClutter(pen, print, textures, chance);
        clutter.fill(new Rectangle(SIDE, SIDE));
        for (int i = chance.whole(0, 6); i > 0; i--) {
            int width = chance.whole(70, 380);
            int height = chance.of(0.5) ? width : chance.whole(30, 380);
            clutter.fill(new Rectangle(chance.whole(0, SIDE - width), chance.whole(0, SIDE - height), width, height));
        }
        List<SceneBoard> boards = new ArrayList<>();
        int across = chance.pick(List.of(0, 1, 1, 1, 2, 2, 3));
        for (int slot = 0; slot < across * across; slot++) {
            if (across > 1 && chance.of(0.4)) {
                continue;
            }
            int room = SIDE / across;
            int size = (int) (room * chance.between(across == 1 ? 0.35 : 0.7, across == 1 ? 0.8 : 1));
            int left = slot % across * room + chance.whole(0, room - size);
            int top = slot / across * room + chance.whole(0, room - size);
            Drawing drawing = diagrams.draw(
                    print || chance.of(0.15),
                    Numbering.printedIf(chance.of(0.3)),
                    chance.of(0.1) ? Set.of(Alteration.COVERED) : Set.of(),
                    chance);
            int cut = chance.of(0.5) ? 0 : chance.whole(drawing.margin / 2, drawing.margin);
            int kept = drawing.image.getWidth() - 2 * cut;
            Pixels picture = Pictures.pixels(drawing.image.getSubimage(cut, cut, kept, kept));
            picture = drawing.print && chance.of(0.3) ? Inking.apply(picture, drawing.square, chance) : picture;
            // A faint one is the diagram on the back of the sheet, which is no board.
            boolean showsThrough = print && chance.of(0.15);
            if (showsThrough) {
                pen.setColor(Color.WHITE);
                pen.fillRect(left, top, size, chance.of(0.7) ? size : 0);
                pen.setComposite(AlphaComposite.SrcOver.derive((float) chance.between(0.04, 0.17)));
            } else {
                double scale = (double) size / kept;
                Homography placed = Homography.scaling(scale, scale, left - cut * scale, top - cut * scale);
                boards.add(new SceneBoard(
                        drawing.board().corners().mapped(placed),
                        drawing.board().placement(),
                        0));
            }
            pen.drawImage(Pictures.image(CaptureFaults.resized(picture, size, size, chance)), left, top, null);
            pen.setComposite(AlphaComposite.SrcOver);
            if (!print && chance.of(0.08)) {
                clutter.fill(
                        new Rectangle(left + chance.whole(0, size), top + chance.whole(0, size), size / 2, size / 6));
            }
        }
        Pixels image = Pictures.pixels(page);
        return new Scene(chance.of(0.08) ? DiagramCapture.inNightMode(image, chance) : image, boards);
    }
}
