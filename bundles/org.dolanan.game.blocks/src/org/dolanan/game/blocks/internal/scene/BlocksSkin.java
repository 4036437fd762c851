package org.dolanan.game.blocks.internal.scene;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinColor;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.game.blocks.Shape;

/** What a skin may replace, with the usual art. Each tetromino has a colour and a mark of its own. */
final class BlocksSkin {
    static final double CELL = 28;

    static final SkinColor FRAME_TOP = SkinColor.of("frame-top", Color.rgb(0x7480C4));
    static final SkinColor FRAME_BOTTOM = SkinColor.of("frame-bottom", Color.rgb(0x3D4486));
    static final SkinColor WELL_TOP = SkinColor.of("well-top", Color.rgb(0x0C0E22));
    static final SkinColor WELL_BOTTOM = SkinColor.of("well-bottom", Color.rgb(0x1A1D40));
    static final SkinColor GRID = SkinColor.of("grid", Color.WHITE.withAlpha(0.06));
    static final SkinColor FLASH = SkinColor.of("flash", Color.rgb(0xFFF8E0));

    /** The small picture of its own shape that marks a block which is no tetromino's. */
    static final SkinColor MARK = SkinColor.of("mark", Color.rgb(0x140C2A).withAlpha(0.62));

    /** By kind: the tetrominoes, and then garbage. */
    static final List<SkinPicture> BLOCKS = Stream.concat(
                    Shape.ALL.stream()
                            .map(shape -> picture(key("block", shape.name()), glazed(color(shape), mark(shape)))),
                    Stream.of(picture("block-garbage", garbage())))
            .toList();

    static final List<SkinColor> PIECES = Shape.ALL.stream()
            .map(shape -> SkinColor.of(key("piece", shape.name()), color(shape)))
            .toList();

    /** The colours of other shapes, by their letters. Hues a golden angle apart keep neighbours unlike. */
    static final List<SkinColor> OTHERS = IntStream.rangeClosed('A', 'Z')
            .mapToObj(
                    letter -> SkinColor.of(key("shape", Character.toString(letter)), hue(letter * 137.508, letter % 3)))
            .toList();

    /** What lies over the colour of such a block, so it is partly clear. */
    static final SkinPicture GLAZE = picture(
            "glaze",
            Node.baked(Node.shape(
                    Outline.rect(CELL - 4, CELL - 4, 3.5),
                    Gradient.vertical(Color.WHITE.withAlpha(0.22), Color.WHITE.withAlpha(0)),
                    Gradient.linear(0.3, 0, 0.7, 1, Color.WHITE.withAlpha(0.5), Color.BLACK.withAlpha(0.4)),
                    3)));

    private BlocksSkin() {}

    /** A tetromino's block: the skin's picture if it has one, and otherwise the usual one in the skin's colour. */
    static Node block(Shape shape, Skin skin) {
        return BLOCKS.get(shape.ordinal())
                .replacement(skin)
                .orElseGet(() -> glazed(PIECES.get(shape.ordinal()).in(skin), mark(shape)));
    }

    static List<SkinColor> colors() {
        return Stream.of(List.of(FRAME_TOP, FRAME_BOTTOM, WELL_TOP, WELL_BOTTOM, GRID, FLASH, MARK), PIECES, OTHERS)
                .flatMap(List::stream)
                .toList();
    }

    static List<SkinPicture> pictures() {
        return Stream.concat(BLOCKS.stream(), Stream.of(GLAZE)).toList();
    }

    private static String key(String prefix, String letter) {
        return prefix + "-" + letter.toLowerCase(Locale.ROOT);
    }

    private static SkinPicture picture(String key, Node usual) {
        return SkinPicture.of(key, CELL, CELL, usual);
    }

    private static Color hue(double degrees, int lightness) {
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
            rgb = rgb << 8
                    | (int) (126
                            + 32 * lightness
                            + (96 - 18 * lightness) * Math.cos(Math.toRadians(degrees - 120 * channel)));
        }
        return Color.rgb(rgb);
    }

    private static Node garbage() {
        Outline.Builder hatching = Outline.from(0, 0);
        for (int x = -6; x <= 6; x += 6) {
            hatching.moveTo(x - 3, 6)
                    .lineTo(x + 1, -6)
                    .lineTo(x + 3, -6)
                    .lineTo(x - 1, 6)
                    .close();
        }
        return glazed(Color.rgb(0x7C8194), hatching.build());
    }

    private static Node glazed(Color color, Outline mark) {
        Color light = color.mix(Color.WHITE, 0.5);
        Color dark = color.mix(Color.rgb(0x140C2A), 0.5);
        Paint face = Gradient.vertical(color.mix(light, 0.4), color);
        return Node.baked(
                Node.rect(CELL - 1, CELL - 1, 5, Gradient.linear(0.3, 0, 0.7, 1, light, color, dark)),
                Node.rect(CELL - 7, CELL - 7, 3, face),
                Node.shape(mark, light).at(0, 1),
                Node.shape(mark, dark));
    }

    private static Color color(Shape shape) {
        return Color.rgb(
                switch (shape) {
                    case I -> 0x2FC9E3;
                    case J -> 0x4473EE;
                    case L -> 0xF5932B;
                    case O -> 0xF4D233;
                    case S -> 0x55C547;
                    case T -> 0xA85BE8;
                    case Z -> 0xEC4A4F;
                });
    }

    private static Outline mark(Shape shape) {
        return switch (shape) {
            case I -> Outline.rect(13, 4, 2);
            case J -> Outline.polygon(0, -5.5, 6, 4.5, -6, 4.5);
            case L -> Outline.ellipse(10, 10);
            case O -> Outline.rect(9, 9, 1);
            case S -> Outline.polygon(0, -6.5, 5, 0, 0, 6.5, -5, 0);
            case T ->
                Outline.polygon(-2, -6, 2, -6, 2, -2, 6, -2, 6, 2, 2, 2, 2, 6, -2, 6, -2, 2, -6, 2, -6, -2, -2, -2);
            case Z -> Outline.polygon(-6, -5, 0, 0, 6, -5, 6, 0.5, 0, 5.5, -6, 0.5);
        };
    }
}
