package org.dolanan.game.blocks.internal.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.Shape;
import org.dolanan.game.blocks.Well;

/** The blocks of one variant's shapes in one skin. */
final class BlockArt {
    private static final double CELL = BlocksSkin.CELL;

    private final Skin skin;
    private final List<Polyomino> shapes;
    private final Map<Integer, Node> blocks = new HashMap<>();

    BlockArt(Skin skin, List<Polyomino> shapes) {
        this.skin = skin;
        this.shapes = shapes;
        blocks.put(Well.GARBAGE, BlocksSkin.BLOCKS.get(Well.GARBAGE).in(skin));
        for (Polyomino shape : shapes) {
            int kind = shape.kind();
            blocks.put(kind, kind < Well.GARBAGE ? BlocksSkin.block(Shape.ALL.get(kind), skin) : marked(shape));
        }
    }

    boolean isFor(Skin otherSkin, List<Polyomino> otherShapes) {
        return skin.equals(otherSkin) && shapes.equals(otherShapes);
    }

    Color color(SkinColor color) {
        return color.in(skin);
    }

    Node block(int kind) {
        return Objects.requireNonNull(blocks.get(kind));
    }

    Node ghost(Polyomino shape) {
        Color color = color(shape);
        return Node.shape(Outline.rect(CELL - 4, CELL - 4, 5), color.withAlpha(0.16), color.withAlpha(0.75), 1.5);
    }

    Node piece(Polyomino shape, int turn) {
        return piece(shape, turn, block(shape.kind()));
    }

    /** The scale at which every shape, as it enters, fits a box. It is never more than the given one. */
    double fitting(double width, double height, double most) {
        return shapes.stream()
                .mapToDouble(shape -> Math.min(width / shape.width(0), height / shape.height(0)) / CELL)
                .reduce(most, Math::min);
    }

    /** Copies of a cell's figure in the form of a shape, centred on the origin. */
    static Node piece(Polyomino shape, int turn, Node cell) {
        List<Node> cells = new ArrayList<>(shape.size());
        for (int row = 0; row < shape.height(turn); row++) {
            for (int bits = shape.bits(turn, row); bits != 0; bits &= bits - 1) {
                double x = Integer.numberOfTrailingZeros(bits) - (shape.width(turn) - 1) / 2.0;
                cells.add(cell.at(x * CELL, ((shape.height(turn) - 1) / 2.0 - row) * CELL));
            }
        }
        return Node.group(cells);
    }

    /** The line around a shape, centred on the origin. */
    static Outline edge(Polyomino shape, int turn) {
        int width = shape.width(turn);
        int height = shape.height(turn);
        Outline.Builder path = Outline.from(0, 0);
        for (int row = 0; row <= height; row++) {
            int here = row < height ? shape.bits(turn, row) : 0;
            int under = row > 0 ? shape.bits(turn, row - 1) : 0;
            double y = (height / 2.0 - row) * CELL;
            for (int column = 0; column <= width; column++) {
                double x = (column - width / 2.0) * CELL;
                if (((here ^ under) >> column & 1) != 0) {
                    path.moveTo(x, y).lineTo(x + CELL, y);
                }
                if (((here ^ here << 1) >> column & 1) != 0) {
                    path.moveTo(x, y).lineTo(x, y - CELL);
                }
            }
        }
        return path.build();
    }

    /** A block that bears a small picture of its own shape, so that any two shapes differ in more than colour. */
    private Node marked(Polyomino shape) {
        Node dot = Node.rect(CELL, CELL, 0, color(BlocksSkin.MARK));
        return Node.baked(
                Node.rect(CELL - 1, CELL - 1, 5, color(shape)),
                BlocksSkin.GLAZE.in(skin),
                piece(shape, 0, dot).scaled(Math.min(0.17, 0.6 / shape.box())));
    }

    private Color color(Polyomino shape) {
        return color(
                shape.kind() < Well.GARBAGE
                        ? BlocksSkin.PIECES.get(shape.kind())
                        : BlocksSkin.OTHERS.get(shape.letter() - 'A'));
    }
}
