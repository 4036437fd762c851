package org.dolanan.api.scene;

import org.jspecify.annotations.Nullable;

/** How words are set, in the system's own typeface. */
public final class TextStyle {
    /** Which part of a line lies on the node's origin. Vertically the words are always centred on it. */
    public enum Align {
        START,
        CENTER,
        END
    }

    private record Look(double size, Color color, boolean bold, Align align, double width, int lines) {}

    private final Look look;

    private TextStyle(Look look) {
        this.look = look;
    }

    /** One centred line, whose size is its em height in scene units. */
    public static TextStyle of(double size, Color color) {
        return new TextStyle(new Look(size, color, false, Align.CENTER, 0, 1));
    }

    public TextStyle bold() {
        return new TextStyle(new Look(size(), color(), true, align(), width(), lines()));
    }

    public TextStyle aligned(Align align) {
        return new TextStyle(new Look(size(), color(), isBold(), align, width(), lines()));
    }

    /** Kept within a width, by wrapping on up to this many lines and then by an ellipsis. Translations run longer. */
    public TextStyle within(double width, int lines) {
        return new TextStyle(new Look(size(), color(), isBold(), align(), width, lines));
    }

    public double size() {
        return look.size();
    }

    public Color color() {
        return look.color();
    }

    public boolean isBold() {
        return look.bold();
    }

    public Align align() {
        return look.align();
    }

    /** The greatest width, or 0 for any. */
    public double width() {
        return look.width();
    }

    public int lines() {
        return look.lines();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextStyle style && look.equals(style.look);
    }

    @Override
    public int hashCode() {
        return look.hashCode();
    }
}
