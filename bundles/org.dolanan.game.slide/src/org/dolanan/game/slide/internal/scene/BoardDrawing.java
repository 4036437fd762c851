package org.dolanan.game.slide.internal.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.option.Picture;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.game.slide.Board;
import org.dolanan.game.slide.Tray;
import org.dolanan.game.slide.internal.rules.NodeKeys;

/** A board's tiles in their frame, centred on the origin. */
final class BoardDrawing {
    private static final Messages MESSAGES = PictureRenderer.MESSAGES;
    private static final double LONGER_SIDE = 540;
    private static final double RIM = 20;
    private static final double SEAM = 3;

    private static final Paint BEVEL = Gradient.linear(
            0, 0, 1, 1, Color.WHITE.withAlpha(0.65), Color.WHITE.withAlpha(0.1), Color.BLACK.withAlpha(0.45));

    private final Board board;
    private final Picture picture;
    private final Skin skin;
    private final TileActions actions;
    private final List<String> wrapping;
    private final double side;
    private final double innerWidth;
    private final double innerHeight;

    BoardDrawing(View<Board, Integer> view, Picture chosen) {
        board = view.state();
        skin = view.skin();
        picture = TraySkin.picture(skin, chosen);
        actions = new TileActions(view.rules(), board);
        wrapping = view.step()
                .filter(step -> step.event().equals("wrap"))
                .map(Step::subjects)
                .orElse(List.of());
        side = LONGER_SIDE / Math.max(board.width(), board.height());
        innerWidth = side * board.width();
        innerHeight = side * board.height();
    }

    double width() {
        return innerWidth + 2 * RIM;
    }

    double height() {
        return innerHeight + 2 * RIM;
    }

    /** The solved picture in a mount, to fit a square of this size. */
    Node whole(double size) {
        double mount = 5;
        double scale = (size - 2 * mount) / LONGER_SIDE;
        double width = innerWidth * scale;
        double height = innerHeight * scale;
        return Node.group(
                Node.rect(width + 2 * mount, height + 2 * mount, 14, TraySkin.TRIM.in(skin)),
                Node.crop(picture, width, height, Outline.rect(width, height, 10), 0, 0));
    }

    /** Draws it with some cells lit. */
    Node draw(boolean numbers, Collection<Integer> lit, Palette palette) {
        List<Node> nodes = new ArrayList<>();
        nodes.add(frame());
        nodes.addAll(exits());
        for (int cell = 0; cell < board.cells(); cell++) {
            if (board.tileAt(cell) != Board.BLANK) {
                nodes.add(tile(cell, numbers, lit.contains(cell) ? palette.accent() : Color.CLEAR));
            }
        }
        if (board.isSolved()) {
            nodes.add(Node.image(picture, innerWidth, innerHeight).keyed("solved"));
        } else {
            for (int cell : board.blanks()) {
                nodes.add(blank(cell, lit.contains(cell) ? palette.accent() : Color.CLEAR));
            }
        }
        return Node.group(nodes);
    }

    /** The cells that a click on a node would move tiles from and to. */
    List<Integer> pushedBy(String key) {
        return IntStream.range(0, board.cells())
                .filter(cell -> NodeKeys.tile(board.tileAt(cell)).equals(key))
                .mapToObj(cell -> actions.cellsOf(cell))
                .findFirst()
                .orElse(List.of());
    }

    /** Only one of several blanks needs an action, to be clicked, and a mark, to show which is meant. */
    private Node blank(int cell, Color mark) {
        Node node = Node.rect(side - SEAM, side - SEAM, 0, Color.CLEAR);
        if (board.tray().blanks() > 1) {
            node = Node.group(node, Node.circle(side / 12, mark)).doing(Action.select());
        }
        return node.at(x(cell), y(cell))
                .keyed(NodeKeys.blank(cell))
                .with(Node.Transition.NONE)
                .labelled(MESSAGES.text("blank", row(cell), column(cell)));
    }

    /** A sign in the frame at each end of a row or column whose ends are joined. */
    private List<Node> exits() {
        List<Node> signs = new ArrayList<>();
        Node sign = TraySkin.EXIT.in(skin);
        double reach = (side + RIM) / 2 + 1;
        for (int cell = 0; board.tray().wraps() && cell < board.cells(); cell++) {
            int other = board.tray().isFixed(cell) ? -1 : board.tray().beside(cell, Tray.Direction.RIGHT);
            if (other >= 0 && other < cell) {
                signs.add(sign.at(x(cell) + reach, y(cell)));
                signs.add(sign.turned(180).at(x(other) - reach, y(other)));
            }
            other = board.tray().isFixed(cell) ? -1 : board.tray().beside(cell, Tray.Direction.DOWN);
            if (other >= 0 && other < cell) {
                signs.add(sign.turned(90).at(x(cell), y(cell) + reach));
                signs.add(sign.turned(270).at(x(other), y(other) - reach));
            }
        }
        return signs;
    }

    /** A screw in each corner but the number's. */
    private Node pins(double face) {
        double scale = Math.min(1.3, side / 90);
        double inset = face / 2 - 16 * scale;
        Node pin = TraySkin.PIN.in(skin).scaled(scale);
        return Node.group(
                Node.shape(
                        Outline.rect(face - 6 * scale, face - 6 * scale, 3),
                        Color.CLEAR,
                        TraySkin.FRAME_LIGHT.in(skin),
                        7 * scale),
                pin.at(inset, -inset),
                pin.at(-inset, inset),
                pin.at(inset, inset));
    }

    private Node frame() {
        Color edge = TraySkin.EDGE.in(skin);
        Paint wood = Gradient.linear(
                0, 0, 0.3, 1, TraySkin.FRAME_LIGHT.in(skin), TraySkin.FRAME.in(skin), TraySkin.FRAME_DARK.in(skin));
        Paint floor = Gradient.radial(0.5, 0.5, 0.8, TraySkin.FLOOR.in(skin), TraySkin.FLOOR_DARK.in(skin));
        return Node.baked(
                Node.rect(width(), height(), 22, Color.BLACK.withAlpha(0.28)).at(0, 7),
                Node.shape(Outline.rect(width() - 2, height() - 2, 22), wood, edge, 2),
                Node.shape(
                        Outline.rect(width() - 13, height() - 13, 17),
                        Color.CLEAR,
                        TraySkin.TRIM.in(skin).withAlpha(0.28),
                        1.2),
                Node.shape(Outline.rect(innerWidth + 8, innerHeight + 8, 9), floor, edge, 2));
    }

    private Node tile(int cell, boolean numbers, Color ring) {
        int tile = board.tileAt(cell);
        double face = side - SEAM;
        double corner = 3 + side / 36;
        List<Node> parts = new ArrayList<>();
        parts.add(Node.baked(
                Node.crop(picture, innerWidth, innerHeight, Outline.rect(face, face, corner), x(tile - 1), y(tile - 1)),
                Node.shape(Outline.rect(face - 2, face - 2, corner - 1), Color.CLEAR, BEVEL, 2)));
        boolean fixed = board.tray().isFixed(cell);
        if (fixed) {
            parts.add(pins(face));
        }
        if (!ring.equals(Color.CLEAR)) {
            parts.add(Node.shape(Outline.rect(face - 3, face - 3, corner - 1), Color.WHITE.withAlpha(0.2), ring, 3));
        }
        if (numbers) {
            double radius = 7 + side / 20;
            double inset = radius + corner * 0.8 - face / 2;
            parts.add(Node.circle(radius, TraySkin.NUMBER_PLATE.in(skin)).at(inset, inset));
            parts.add(Node.text(
                            Plates.number(tile),
                            TextStyle.of(radius * 1.1, TraySkin.NUMBER.in(skin)).bold())
                    .at(inset, inset));
        }
        String key = NodeKeys.tile(tile);
        // Under another key, a tile that goes round the edge fades from one side to the other, and crosses no other
        // tile.
        Node node = Node.group(parts)
                .at(x(cell), y(cell))
                .keyed(wrapping.contains(key) ? key + "-wrapped" : key)
                .labelled(MESSAGES.text(fixed ? "tile.fixed" : "tile", tile, row(cell), column(cell)));
        return board.isSolved() ? node : node.doing(actions.of(cell));
    }

    private int row(int cell) {
        return cell / board.width() + 1;
    }

    private int column(int cell) {
        return cell % board.width() + 1;
    }

    private double x(int cell) {
        return (column(cell) - 0.5) * side - innerWidth / 2;
    }

    private double y(int cell) {
        return (row(cell) - 0.5) * side - innerHeight / 2;
    }
}
