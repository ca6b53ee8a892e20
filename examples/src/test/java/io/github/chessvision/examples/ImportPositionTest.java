package io.github.chessvision.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.draw.Diagram;
import java.awt.Component;
import java.awt.Image;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.InputEvent;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.ImageIcon;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.JWindow;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the window as a person would, with real clicks on a virtual screen. */
class ImportPositionTest {
    private static final Placement FILED = Placement.parse("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4");
    private static final Placement COPIED = Placement.parse("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R");
    private static final Placement ON_SCREEN = Placement.parse("rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R");

    @Test
    void aPositionIsImportedFromFileClipboardAndScreenAndCorrected(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/xvfb-run")), "Xvfb is not installed");
        Path file = folder.resolve("opera.png");
        ImageIO.write(Diagram.of(FILED).toImage(400), "png", file.toFile());

        Process session = new ProcessBuilder(
                        "xvfb-run",
                        "-a",
                        "-s",
                        "-screen 0 1280x900x24",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ImportPositionTest.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(session.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(printed)
                .containsSubsequence(
                        "The clipboard holds no picture.",
                        FILED + " w k - 0 1",
                        FILED.with(Square.E8, null) + " w - - 0 1",
                        "Illegal",
                        COPIED + " w KQkq - 0 1",
                        ON_SCREEN + " w KQkq - 0 1");
        assertThat(session.waitFor()).as(printed).isZero();
    }

    public static void main(String[] args) {
        try {
            use(onEventThread(() -> new ImportPosition(ChessVision.create())), new File(args[0]));
            System.exit(0);
        } catch (Exception e) {
            e.printStackTrace(System.out);
            System.exit(1);
        }
    }

    private static void use(ImportPosition example, File file) throws Exception {
        press(example, () -> click(example.buttons.getComponent(1), 10, 10));

        press(example, () -> {
            click(example.buttons.getComponent(0), 10, 10);
            JFileChooser chooser = await(() -> Stream.of(Window.getWindows())
                    .filter(window -> window instanceof JDialog && window.isShowing())
                    .map(dialog ->
                            (JFileChooser) ((JDialog) dialog).getContentPane().getComponent(0))
                    .findFirst());
            return onEventThread(() -> {
                chooser.setSelectedFile(file);
                chooser.approveSelection();
                return chooser;
            });
        });

        press(example, () -> {
            click(example.board, 4 * BoardPanel.SQUARE + 10, 10);
            JPopupMenu menu =
                    await(() -> Stream.of(MenuSelectionManager.defaultManager().getSelectedPath())
                            .findFirst()
                            .map(JPopupMenu.class::cast));
            return click(menu.getComponent(0), 10, 8);
        });

        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new CopiedImage(Diagram.of(COPIED).toImage(400)), null);
        press(example, () -> click(example.buttons.getComponent(1), 10, 10));

        onEventThread(() -> {
            JWindow other = new JWindow();
            other.add(new JLabel(new ImageIcon(Diagram.of(ON_SCREEN).toImage(400))));
            other.setBounds(700, 200, 400, 400);
            other.setVisible(true);
            return other;
        });
        press(example, () -> click(example.buttons.getComponent(2), 10, 10));
    }

    /** Does something, and prints what the window shows once that has changed. */
    private static void press(ImportPosition example, Callable<?> action) throws Exception {
        Callable<String> shown = () -> example.fen.getText() + " " + example.status.getText();
        String before = onEventThread(shown);
        action.call();
        System.out.println(
                await(() -> Optional.of(shown.call()).filter(now -> !now.equals(before) && !now.contains("Reading"))));
    }

    private static Component click(Component target, int x, int y) throws Exception {
        Robot robot = new Robot();
        robot.waitForIdle();
        var corner =
                await(() -> Optional.of(target).filter(Component::isShowing).map(Component::getLocationOnScreen));
        robot.mouseMove(corner.x + x, corner.y + y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        return target;
    }

    private static <T> T await(Callable<Optional<T>> found) throws Exception {
        for (int attempt = 0; attempt < 1200; attempt++) {
            Optional<T> value = onEventThread(found);
            if (value.isPresent()) {
                return value.get();
            }
            Thread.sleep(50);
        }
        throw new IllegalStateException("the window did not respond");
    }

    private static <T> T onEventThread(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        return task.get();
    }

    private record CopiedImage(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.imageFlavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return image;
        }
    }
}
