package org.dolanan.addon.connectfour.internal;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;

/** The frame and the discs, each centred on its origin. */
final class Art {
    static final double PITCH = 80;
    static final double BORDER = 16;
    static final double HOLE = 32;

    /** How far a cubic's control points lie along the tangents to make a quarter circle. */
    private static final double KAPPA = 0.5523;

    private static final double CORNER = 22;
    private static final Color DEEP_BLUE = Color.rgb(0x143C78);
    private static final List<Node> DISCS = List.of(
            disc(0xFF7A66, 0xC62A24, Node.shape(Outline.ellipse(24, 24), Color.CLEAR, Color.rgb(0xFFEDE4), 6)),
            disc(0xFFE680, 0xE9A912, Node.shape(Outline.polygon(0, -17, 14, 0, 0, 17, -14, 0), Color.rgb(0x6B4300))));

    private Art() {}

    /** Red with a ring for the first seat, and yellow with a diamond for the second. */
    static Node disc(int seat) {
        return DISCS.get(seat);
    }

    private static Node disc(int light, int dark, Node emblem) {
        return Node.baked(
                Node.circle(HOLE + 2, Gradient.linear(0.2, 0, 0.8, 1, Color.rgb(light), Color.rgb(dark))),
                Node.circle(
                        HOLE - 8,
                        Gradient.linear(
                                0.2, 0, 0.8, 1, Color.rgb(dark), Color.rgb(dark).mix(Color.rgb(light), 0.7))),
                emblem);
    }

    /** What is seen through an empty hole. */
    static Node back(int columns, int rows) {
        return Node.rect(columns * PITCH, rows * PITCH, 0, Color.rgb(0x0B1B33));
    }

    /** The front plate. Discs fall behind it, and show through its holes. */
    static Node front(int columns, int rows) {
        double right = columns * PITCH / 2 + BORDER;
        double bottom = rows * PITCH / 2 + BORDER;
        Outline.Builder plate = Outline.from(-right, bottom)
                .lineTo(-right, CORNER - bottom)
                .curveTo(-right, 8 - bottom, 8 - right, -bottom, CORNER - right, -bottom)
                .lineTo(right - CORNER, -bottom)
                .curveTo(right - 8, -bottom, right, 8 - bottom, right, CORNER - bottom)
                .lineTo(right, bottom)
                .close();
        Node rim = Node.shape(
                Outline.ellipse(2 * HOLE + 2, 2 * HOLE + 2),
                Color.CLEAR,
                Gradient.vertical(DEEP_BLUE, Color.rgb(0x7FB2F5)),
                4);
        List<Node> parts = new ArrayList<>();
        for (int cell = 0; cell < columns * rows; cell++) {
            double x = (cell % columns - (columns - 1) / 2.0) * PITCH;
            double y = (cell / columns - (rows - 1) / 2.0) * PITCH;
            pierce(plate, x, y);
            parts.add(rim.at(x, y));
        }
        parts.add(0, Node.shape(plate.build(), Gradient.vertical(Color.rgb(0x3B82E0), Color.rgb(0x2158B0))));
        parts.add(Node.rect(2 * right + 44, 28, 12, Gradient.vertical(Color.rgb(0x1F4F9C), DEEP_BLUE))
                .at(0, bottom + 8));
        return Node.baked(parts);
    }

    /** The circle runs against the plate's edge, which makes it a hole under either fill rule. */
    private static void pierce(Outline.Builder plate, double x, double y) {
        double reach = HOLE * KAPPA;
        plate.moveTo(x + HOLE, y)
                .curveTo(x + HOLE, y - reach, x + reach, y - HOLE, x, y - HOLE)
                .curveTo(x - reach, y - HOLE, x - HOLE, y - reach, x - HOLE, y)
                .curveTo(x - HOLE, y + reach, x - reach, y + HOLE, x, y + HOLE)
                .curveTo(x + reach, y + HOLE, x + HOLE, y + reach, x + HOLE, y)
                .close();
    }
}
