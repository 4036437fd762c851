package org.dolanan.game.popstar.internal.scene;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.part.SpecialStar;

/** The tiles. Each colour has a star of its own shape. */
public final class StarArt {
    static final double SIZE = SpecialStar.SIZE;

    private record Kind(String key, int rgb, int points, double waist, boolean hollow) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("red", 0xE8443F, 5, 0.48, false),
            new Kind("blue", 0x2F8BEA, 4, 0.38, false),
            new Kind("green", 0x2FAE58, 6, 0.57, false),
            new Kind("yellow", 0xEFA912, 10, 0.68, false),
            new Kind("purple", 0x9B52E6, 5, 0.56, true),
            new Kind("teal", 0x14AFB8, 3, 0.34, false),
            new Kind("pink", 0xEE62AE, 8, 0.4, false),
            new Kind("brown", 0x9A6236, 4, 0.52, true),
            new Kind("grey", 0x6F7C94, 8, 0.72, true));
    static final List<SkinPicture> TILES =
            KINDS.stream().map(kind -> picture(kind.key(), tile(kind))).toList();

    /** Sparks, for where a star has just been. */
    static final SkinPicture BURST = picture("burst", burst());

    private StarArt() {}

    /** A plain star's name: "red star". */
    public static Text name(int colour) {
        return PopStarRenderer.MESSAGES.text("star." + colour);
    }

    /** A colour as {@code 0xRRGGBB}. */
    public static int rgb(int colour) {
        return KINDS.get(colour).rgb();
    }

    /** Art that fills one square. */
    static SkinPicture picture(String key, Node art) {
        return SkinPicture.of(key, SIZE, SIZE, art);
    }

    private static Node tile(Kind kind) {
        Color base = Color.rgb(kind.rgb());
        Color shade = base.mix(Color.BLACK, 0.42);
        Outline star = star(kind.points(), 20, 20 * kind.waist());
        double drop = kind.points() == 3 ? 3 : kind.points() == 5 ? 0.5 : -1;
        List<Node> parts = new ArrayList<>();
        parts.add(Node.shape(Outline.rect(SIZE - 4, SIZE - 4, 11), shade, shade, 1));
        parts.add(Node.rect(
                        SIZE - 6,
                        SIZE - 9,
                        10,
                        Gradient.vertical(base.mix(Color.WHITE, 0.26), base, base.mix(Color.BLACK, 0.12)))
                .at(0, -1.5));
        parts.add(Node.rect(SIZE - 14, 15, 7, Gradient.vertical(Color.WHITE.withAlpha(0.35), Color.WHITE.withAlpha(0)))
                .at(0, -15.5));
        parts.add(Node.shape(star, shade.withAlpha(0.5), shade.withAlpha(0.5), 2.4)
                .at(0, drop + 2));
        Paint shine = Gradient.vertical(Color.WHITE, base.mix(Color.WHITE, 0.68));
        parts.add(Node.shape(star, shine, shine, 2).at(0, drop));
        if (kind.hollow()) {
            parts.add(Node.circle(6.5, base.mix(Color.BLACK, 0.15)).at(0, drop));
        }
        return Node.baked(parts);
    }

    private static Node burst() {
        List<Node> sparks = new ArrayList<>();
        for (int spark = 0; spark < 8; spark++) {
            double reach = spark % 2 == 0 ? 26 : 16;
            sparks.add(Node.shape(star(4, spark % 2 == 0 ? 7 : 4.5, 1.8), Color.rgb(0xFFF0B0))
                    .at(reach * Math.cos(spark * Math.PI / 4 + 0.4), reach * Math.sin(spark * Math.PI / 4 + 0.4)));
        }
        return Node.baked(sparks);
    }

    static Outline star(int points, double outer, double inner) {
        double[] xy = new double[4 * points];
        for (int corner = 0; corner < 2 * points; corner++) {
            double radius = corner % 2 == 0 ? outer : inner;
            xy[2 * corner] = radius * Math.sin(corner * Math.PI / points);
            xy[2 * corner + 1] = -radius * Math.cos(corner * Math.PI / points);
        }
        return Outline.polygon(xy);
    }
}
