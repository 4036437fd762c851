package org.dolanan.game.dakon.internal.boat;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Skin;

/** The carving: hull, prows, grain, border and bowls. It is centred on its origin, and painted once. */
final class HullArt {
    static final Color EDGE = Color.rgb(0x3F1F0B);
    static final Color CUT = Color.rgb(0x4A240C);
    static final Color GILT = Color.rgb(0xF0C274);

    /** Arrows are carved only where all sowing goes one way. */
    record Shape(int pits, boolean clockwise, boolean oneWay, Orientation orientation) {}

    private HullArt() {}

    static Node carve(Shape shape, Skin skin) {
        List<Node> parts = body(shape, skin);
        Orientation way = shape.orientation();
        int pits = shape.pits();
        for (int side = -1; side <= 1; side += 2) {
            parts.add(
                    way.place(way.turn(BoatSkin.STORE.in(skin)).scaled(way.endScale), side * way.storeOffset(pits), 0));
            for (int pit = 0; pit < pits; pit++) {
                double along = (pit - (pits - 1) / 2.0) * Layout.PITCH;
                parts.add(way.place(BoatSkin.PIT.in(skin), along, side * way.rowOffset));
                if (pit > 0 && shape.oneWay()) {
                    Node arrow = BoatSkin.ARROW.in(skin).turned(shape.clockwise() == side > 0 ? 180 : 0);
                    parts.add(way.place(way.turn(arrow), along - Layout.PITCH / 2, side * (way.rowOffset + 37)));
                }
            }
        }
        for (int gap = 1; gap < pits; gap++) {
            parts.add(way.place(BoatSkin.ORNAMENT.in(skin), (gap - pits / 2.0) * Layout.PITCH, 0));
        }
        return Node.baked(parts);
    }

    /** The wood before it is hollowed. Its shadow falls down the screen, whichever way it lies. */
    private static List<Node> body(Shape shape, Skin skin) {
        Orientation way = shape.orientation();
        Color edge = BoatSkin.EDGE.in(skin);
        double tip = way.tipOffset(shape.pits());
        double beam = way.halfBeam();
        Outline outside = outline(tip, beam);
        Outline border = outline(tip - 11, beam - 7);
        List<Node> parts = new ArrayList<>();
        for (int layer = 0; layer < 4; layer++) {
            parts.add(Node.shape(outline(tip + layer * 3, beam + layer * 3), Color.BLACK.withAlpha(0.09))
                    .at(0, 16 * way.endScale));
        }
        Node prow = BoatSkin.PROW.in(skin).scaled(way.endScale);
        parts.add(way.place(prow, tip - 6, 0));
        parts.add(way.place(prow.turned(180), 6 - tip, 0));
        parts.add(Node.shape(outside, BoatSkin.HULL_SIDE.in(skin), edge, 2).at(0, 9));
        parts.add(Node.shape(
                outside,
                Gradient.vertical(BoatSkin.HULL_LIGHT.in(skin), BoatSkin.HULL.in(skin), BoatSkin.HULL_DARK.in(skin)),
                edge,
                2));
        parts.addAll(grain(tip - 138, skin));
        parts.add(Node.shape(border, Color.CLEAR, thinned(BoatSkin.GRAIN_LIGHT.in(skin), 0.45), 1.2)
                .at(0, 1.2));
        parts.add(Node.shape(border, Color.CLEAR, thinned(BoatSkin.BORDER.in(skin), 0.7), 1.8));
        parts.replaceAll(way::turn);
        return parts;
    }

    /** A part of a colour's own opacity, so that a skin can do away with a line by making its colour clear. */
    private static Color thinned(Color color, double part) {
        return color.withAlpha(part * (color.argb() >>> 24) / 255);
    }

    private static Outline outline(double tip, double beam) {
        double straight = Math.max(0, tip - 170);
        return Outline.from(-straight, -beam)
                .lineTo(straight, -beam)
                .curveTo(tip - 70, -beam, tip - 18, -beam * 0.62, tip, 0)
                .curveTo(tip - 18, beam * 0.62, tip - 70, beam, straight, beam)
                .lineTo(-straight, beam)
                .curveTo(70 - tip, beam, 18 - tip, beam * 0.62, -tip, 0)
                .curveTo(18 - tip, -beam * 0.62, 70 - tip, -beam, -straight, -beam)
                .close()
                .build();
    }

    private static List<Node> grain(double reach, Skin skin) {
        Dice.Roller roller = Dice.seeded(7).roller();
        List<Node> lines = new ArrayList<>();
        for (double y = -102; y <= 102; y += 6) {
            double from = -reach - roller.below(60) * (1 - Math.abs(y) / 110);
            double to = reach + roller.below(60) * (1 - Math.abs(y) / 110);
            Outline line = Outline.from(from, y)
                    .curveTo(from / 3, y + roller.below(17) - 8, to / 3, y + roller.below(17) - 8, to, y)
                    .build();
            Color tone = (roller.below(3) == 0 ? BoatSkin.GRAIN_LIGHT : BoatSkin.GRAIN_DARK).in(skin);
            lines.add(Node.shape(
                    line, Color.CLEAR, thinned(tone, 0.07 + roller.below(9) / 100.0), 0.7 + roller.below(3) * 0.5));
        }
        return lines;
    }

    static Node bowl(double width, double height) {
        return Node.group(
                Node.shape(
                        Outline.ellipse(width + 7, height + 7),
                        Gradient.vertical(Color.rgb(0x6B3815), Color.rgb(0xE3AC68))),
                Node.shape(
                        Outline.ellipse(width, height),
                        Gradient.radial(
                                0.5, 0.64, 0.66, Color.rgb(0x80491F), Color.rgb(0x5E3114), Color.rgb(0x2A1306))));
    }

    /** A leaf with two scrolls, pointing right. */
    static Node prow() {
        Paint wood = Gradient.vertical(Color.rgb(0xD69A52), Color.rgb(0x7D441C));
        Outline leaf = Outline.from(-14, -22)
                .curveTo(10, -24, 16, -6, 35, 0)
                .curveTo(16, 6, 10, 24, -14, 22)
                .close()
                .build();
        List<Node> parts = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            Outline curl = Outline.from(-7, side * 2)
                    .curveTo(-8, side * -9, 8, side * -9, 7, side * 1)
                    .curveTo(6, side * 6, -1, side * 6, 0, 0)
                    .build();
            parts.add(Node.group(
                            Node.shape(Outline.ellipse(25, 25), wood, EDGE, 1.6),
                            Node.shape(curl, Color.CLEAR, CUT, 1.6))
                    .at(-1, side * 28));
        }
        parts.add(Node.shape(leaf, wood, EDGE, 1.8));
        parts.add(Node.shape(Outline.from(6, 0).lineTo(26, 0).build(), Color.CLEAR, CUT, 1.6));
        return Node.group(parts);
    }

    /** The four petals of the batik pattern. */
    static Node kawung() {
        Outline petal = Outline.from(2, 0)
                .curveTo(7, -8, 18, -6, 21, 0)
                .curveTo(18, 6, 7, 8, 2, 0)
                .close()
                .build();
        List<Node> parts = new ArrayList<>();
        for (int angle = 0; angle < 360; angle += 90) {
            parts.add(Node.shape(petal, CUT.withAlpha(0.38), GILT.withAlpha(0.5), 0.9)
                    .turned(angle));
        }
        parts.add(Node.circle(2.4, GILT));
        return Node.group(parts);
    }

    static Node arrow() {
        return Node.shape(Outline.polygon(-6, -6, 7, 0, -6, 6, -3, 0), GILT.withAlpha(0.8), CUT.withAlpha(0.6), 0.8);
    }
}
