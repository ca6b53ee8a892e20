package io.github.chessvision.examples;

import io.github.chessvision.core.chess.Piece;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.draw.Diagram;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;

/** Shows a reading with its doubtful squares marked. A click on a square offers the pieces to put there. */
@SuppressWarnings("serial")
final class BoardPanel extends JComponent {
    static final int SQUARE = 60;

    private final Consumer<Reading> onChange;
    private @Nullable Reading reading;

    BoardPanel(Consumer<Reading> onChange) {
        this.onChange = onChange;
        setPreferredSize(new Dimension(8 * SQUARE, 8 * SQUARE));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent click) {
                if (reading != null) {
                    menu(reading, Diagram.of(reading).squareAt(click.getX() / SQUARE, click.getY() / SQUARE))
                            .show(BoardPanel.this, click.getX(), click.getY());
                }
            }
        });
    }

    void display(Reading board) {
        reading = board;
        repaint();
        onChange.accept(board);
    }

    private JPopupMenu menu(Reading board, Square square) {
        JPopupMenu menu = new JPopupMenu();
        menu.add("empty").addActionListener(choice -> display(board.with(square, null)));
        for (Piece piece : Piece.ALL) {
            menu.add(piece.name().toLowerCase(Locale.ROOT).replace('_', ' '))
                    .addActionListener(choice -> display(board.with(square, piece)));
        }
        return menu;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Diagram diagram = reading == null ? Diagram.of(Placement.NONE) : Diagram.of(reading);
        diagram.paint((Graphics2D) graphics, 0, 0, 8 * SQUARE);
    }
}
