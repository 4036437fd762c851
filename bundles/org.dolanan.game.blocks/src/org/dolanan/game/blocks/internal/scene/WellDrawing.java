package org.dolanan.game.blocks.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.PlacedPiece;
import org.dolanan.game.blocks.Well;

/** Draws a well and what is in it, centred on the origin, with some rows of open air above the rim. */
final class WellDrawing {
    private static final Messages MESSAGES = BlocksRenderer.MESSAGES;
    private static final double CELL = BlocksSkin.CELL;
    private static final double RIM = 7;

    private final Well well;
    private final BlockArt art;
    private final int rows;

    WellDrawing(Well well, BlockArt art, int headroom) {
        this.art = art;
        this.well = well;
        this.rows = well.height() + headroom;
    }

    double width() {
        return well.width() * CELL + 2 * RIM;
    }

    double height() {
        return rows * CELL + 2 * RIM;
    }

    /** How far below the top of the picture the rim lies. */
    double headroom() {
        return (rows - well.height()) * CELL;
    }

    Node walls() {
        double width = well.width() * CELL;
        double height = well.height() * CELL;
        Outline.Builder lines = Outline.from(0, 0);
        for (int column = 1; column < well.width(); column++) {
            lines.moveTo(column * CELL - width / 2, -height / 2).lineTo(column * CELL - width / 2, height / 2);
        }
        for (int row = 1; row < well.height(); row++) {
            lines.moveTo(-width / 2, row * CELL - height / 2).lineTo(width / 2, row * CELL - height / 2);
        }
        Paint frame = Gradient.vertical(art.color(BlocksSkin.FRAME_TOP), art.color(BlocksSkin.FRAME_BOTTOM));
        return Node.baked(
                        Node.rect(width + 2 * RIM, height + 2 * RIM, 12, frame),
                        Node.rect(
                                width + 4,
                                height + 4,
                                7,
                                Gradient.vertical(art.color(BlocksSkin.WELL_TOP), art.color(BlocksSkin.WELL_BOTTOM))),
                        Node.shape(lines.build(), Color.CLEAR, art.color(BlocksSkin.GRID), 1))
                .at(0, headroom() / 2);
    }

    Node stack() {
        List<Node> blocks = new ArrayList<>();
        for (int row = 0; row < Math.min(rows, well.top()); row++) {
            for (int bits = well.bits(row); bits != 0; bits &= bits - 1) {
                int column = Integer.numberOfTrailingZeros(bits);
                blocks.add(art.block(well.kindAt(column, row)).at(x(column), y(row)));
            }
        }
        String heights = IntStream.range(0, well.width())
                .mapToObj(column -> Integer.toString(heightOf(column)))
                .collect(Collectors.joining(", "));
        return Node.group(blocks).labelled(MESSAGES.text("stack", heights));
    }

    private int heightOf(int column) {
        int height = well.top();
        while (height > 0 && !well.isBlocked(column, height - 1)) {
            height--;
        }
        return height;
    }

    Node piece(PlacedPiece piece, String label) {
        return at(piece, art.piece(piece.shape(), piece.turn())).labelled(where(label, piece));
    }

    Node ghost(PlacedPiece piece) {
        return at(piece, BlockArt.piece(piece.shape(), piece.turn(), art.ghost(piece.shape())));
    }

    /** A pale copy of a piece, for the moment after it locks. */
    Node glint(PlacedPiece piece) {
        return at(piece, BlockArt.piece(piece.shape(), piece.turn(), Node.rect(CELL - 1, CELL - 1, 5, Color.WHITE)));
    }

    Node hint(PlacedPiece piece, Color color) {
        return at(piece, Node.shape(BlockArt.edge(piece.shape(), piece.turn()), Color.CLEAR, color, 3.5))
                .labelled(where("hint", piece));
    }

    /** Light over some rows, given as bits. */
    Node flash(long flashing) {
        Node bar = Node.rect(well.width() * CELL, CELL, 4, art.color(BlocksSkin.FLASH));
        return Node.group(IntStream.range(0, rows)
                .filter(row -> (flashing >> row & 1) != 0)
                .mapToObj(row -> bar.at(0, y(row)))
                .toList());
    }

    /** A strip over a whole column. */
    Node column(int column, Color color) {
        return Node.rect(CELL, rows * CELL, 4, color).at(x(column), 0);
    }

    /** The numbers by which moves name the columns, below the well. */
    Node columnNumbers(Color color) {
        return Node.group(IntStream.range(0, well.width())
                .mapToObj(column -> Node.text(Plates.number(column + 1), TextStyle.of(11, color))
                        .at(x(column), height() / 2 + 7))
                .toList());
    }

    private static Text where(String label, PlacedPiece piece) {
        return MESSAGES.text(label, piece.shape(), piece.column() + 1, piece.row() + 1);
    }

    private Node at(PlacedPiece piece, Node figure) {
        return figure.at(x(piece.column() + (piece.width() - 1) / 2.0), y(piece.row() + (piece.height() - 1) / 2.0));
    }

    private double x(double column) {
        return (column - (well.width() - 1) / 2.0) * CELL;
    }

    private double y(double row) {
        return ((rows - 1) / 2.0 - row) * CELL;
    }
}
