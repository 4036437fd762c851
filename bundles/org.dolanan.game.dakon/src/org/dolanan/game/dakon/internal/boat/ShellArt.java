package org.dolanan.game.dakon.internal.boat;

import java.util.List;
import java.util.function.IntFunction;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Skin;

/** Cowrie shells, and the heaps that they lie in. A shell's place depends only on its index, so heaps stay still. */
final class ShellArt {

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final int LAYERS = 4;

    /** An elliptical heap, whose lowest layer holds a number of shells. */
    record Heap(double radiusX, double radiusY, int layer) {
        static final Heap PIT = new Heap(27, 27, 9);

        static final Heap HAND = new Heap(16, 14, 4);

        static Heap store(Orientation way) {
            return new Heap(way.endScale * way.width(39, 64), way.endScale * way.height(39, 64), 28);
        }
    }

    private final Node seed;
    private final Node markedSeed;

    ShellArt(Skin skin) {
        seed = BoatSkin.SEED.in(skin);
        markedSeed = BoatSkin.MARKED_SEED.in(skin);
    }

    /**
     * Adds a heap's shells. Those past its top layer would be hidden, so they are left out, but for the last few, which
     * are the ones that come and go.
     */
    void pile(List<Node> nodes, Heap heap, double x, double y, int count, int twist, IntFunction<String> keys) {
        int room = heap.layer() * LAYERS;
        for (int index = 0; index < count; index++) {
            if (index < room || index >= count - heap.layer()) {
                int level = index < room ? index / heap.layer() : 1;
                double spread = Math.sqrt((index % heap.layer() + 0.4) / heap.layer()) * (1 - 0.16 * level);
                double angle = index * GOLDEN_ANGLE + twist * 1.9;
                nodes.add(seed.at(
                                x + heap.radiusX() * spread * Math.cos(angle),
                                y + heap.radiusY() * spread * Math.sin(angle) - level)
                        .turned((index * 5 + twist * 7) % 12 * 15)
                        .keyed(keys.apply(index)));
            }
        }
    }

    /** Adds marked seeds, which lie on top of a heap so that they are always seen. */
    void top(List<Node> nodes, Heap heap, double x, double y, int count, IntFunction<String> keys) {
        for (int index = 0; index < count; index++) {
            double angle = 2 * Math.PI * index / count;
            double reach = count > 1 ? 0.6 * heap.radiusX() : 0;
            nodes.add(markedSeed
                    .at(x + reach * Math.cos(angle), y + reach * Math.sin(angle))
                    .keyed(keys.apply(index)));
        }
    }

    /** A marked seed: a gold bead with a star. */
    static Node golden() {
        Color edge = Color.rgb(0x6B3F00);
        return Node.baked(
                Node.circle(16, Color.BLACK.withAlpha(0.3)),
                Node.shape(
                        Outline.ellipse(28, 28),
                        Gradient.radial(
                                0.38, 0.34, 0.75, Color.rgb(0xFFF3A8), Color.rgb(0xF7BE22), Color.rgb(0xB87400)),
                        edge,
                        1.2),
                Node.shape(
                        Outline.polygon(0, -9, 2.4, -2.4, 9, 0, 2.4, 2.4, 0, 9, -2.4, 2.4, -9, 0, -2.4, -2.4), edge));
    }

    static Node cowrie() {
        Outline body = Outline.from(-10.5, 0)
                .curveTo(-10.5, -8.6, 5, -9.6, 10.5, -1.4)
                .curveTo(11, -0.5, 11, 0.5, 10.5, 1.4)
                .curveTo(5, 9.6, -10.5, 8.6, -10.5, 0)
                .close()
                .build();
        Color lip = Color.rgb(0x7A5230);
        Outline.Builder teeth = Outline.from(-8, 0.4).curveTo(-3, -1.4, 3, 1.2, 9, -0.2);
        for (double x = -5; x <= 6; x += 2.6) {
            teeth.moveTo(x, -2).lineTo(x, 2);
        }
        return Node.baked(
                Node.shape(Outline.ellipse(24, 17.5), Color.BLACK.withAlpha(0.22)),
                Node.shape(
                        body,
                        Gradient.radial(0.42, 0.4, 0.7, Color.rgb(0xFFFEF6), Color.rgb(0xF6E8C8), Color.rgb(0xCFAE78)),
                        Color.rgb(0x9C7A4A),
                        0.6),
                Node.shape(teeth.build(), Color.CLEAR, lip.withAlpha(0.55), 0.7),
                Node.shape(
                        Outline.from(-8, 0.4).curveTo(-3, -1.4, 3, 1.2, 9, -0.2).build(), Color.CLEAR, lip, 1.4));
    }
}
