package io.github.chessvision.examples;

import io.github.chessvision.ChessVision;
import io.github.chessvision.core.read.Reading;
import java.awt.AWTException;
import java.awt.BorderLayout;
import java.awt.Image;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import javax.swing.BorderFactory;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;

/** "Import position" for an engine's GUI: from a file, the clipboard or the screen. */
public final class ImportPosition {
    /** How long the desktop takes to redraw what the window hid. */
    private static final int REDRAW_MILLIS = 400;

    final JFrame window = new JFrame("Import position");
    final JPanel buttons = new JPanel();
    final JTextField fen = new JTextField();
    final JLabel status = new JLabel("Import a picture, then click a square to correct it.");
    final BoardPanel board = new BoardPanel(this::describe);

    ImportPosition(ChessVision vision) {
        button("From file", () -> {
            JFileChooser chooser = new JFileChooser();
            if (chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION) {
                Path file = chooser.getSelectedFile().toPath();
                load(() -> vision.read(file));
            }
        });
        button("From clipboard", () -> load(() -> vision.read(clipboard())));
        button("From screen", () -> {
            // Otherwise this window's own board would be read.
            window.setVisible(false);
            load(() -> vision.read(screen()));
        });
        JPanel below = new JPanel(new BorderLayout(0, 6));
        below.setBorder(BorderFactory.createEmptyBorder(6, 6, 6, 6));
        below.add(fen, BorderLayout.NORTH);
        below.add(status, BorderLayout.SOUTH);
        fen.setEditable(false);
        window.add(buttons, BorderLayout.NORTH);
        window.add(board);
        window.add(below, BorderLayout.SOUTH);
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setResizable(false);
        window.pack();
        window.setVisible(true);
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new ImportPosition(ChessVision.create()));
    }

    private void button(String label, Runnable action) {
        JButton button = new JButton(label);
        button.addActionListener(click -> action.run());
        buttons.add(button);
    }

    private static BufferedImage clipboard() throws IOException {
        try {
            // Not every platform's clipboard gives a BufferedImage.
            ImageIcon pasted = new ImageIcon(
                    (Image) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.imageFlavor));
            BufferedImage copy =
                    new BufferedImage(pasted.getIconWidth(), pasted.getIconHeight(), BufferedImage.TYPE_INT_ARGB);
            pasted.paintIcon(null, copy.getGraphics(), 0, 0);
            return copy;
        } catch (UnsupportedFlavorException e) {
            throw new IOException("The clipboard holds no picture.", e);
        }
    }

    private BufferedImage screen() throws AWTException {
        Robot robot = new Robot(window.getGraphicsConfiguration().getDevice());
        robot.delay(REDRAW_MILLIS);
        return robot.createScreenCapture(window.getGraphicsConfiguration().getBounds());
    }

    /** Reads off the event thread, and shows the largest board. */
    private void load(Callable<List<Reading>> source) {
        status.setText("Reading…");
        new SwingWorker<List<Reading>, Void>() {
            @Override
            protected List<Reading> doInBackground() throws Exception {
                return source.call();
            }

            @Override
            protected void done() {
                window.setVisible(true);
                try {
                    get().stream()
                            .max(Comparator.comparingDouble(
                                    found -> found.corners().squareSize()))
                            .ifPresentOrElse(board::display, () -> status.setText("No board found."));
                } catch (ExecutionException | InterruptedException e) {
                    status.setText(Objects.requireNonNullElse(e.getCause(), e).getMessage());
                }
            }
        }.execute();
    }

    private void describe(Reading reading) {
        fen.setText(reading.fen());
        if (!reading.confident()) {
            status.setText("Please check " + reading.doubtfulSquares());
        } else if (!reading.report().legal()) {
            status.setText("Illegal: " + reading.report().problems().get(0).message());
        } else {
            status.setText("Ready.");
        }
    }
}
