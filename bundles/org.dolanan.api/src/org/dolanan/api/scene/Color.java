package org.dolanan.api.scene;

import org.jspecify.annotations.Nullable;

/** An sRGB colour with opacity. */
public final class Color implements Paint {
    public static final Color WHITE = rgb(0xFFFFFF);
    public static final Color BLACK = rgb(0x000000);
    public static final Color CLEAR = new Color(0);

    private final int argb;

    private Color(int argb) {
        this.argb = argb;
    }

    /** An opaque colour, written as {@code 0xRRGGBB}. */
    public static Color rgb(int rgb) {
        return new Color(0xFF000000 | rgb);
    }

    /** With an opacity from 0 to 1. */
    public Color withAlpha(double alpha) {
        return new Color((int) Math.round(Math.max(0, Math.min(1, alpha)) * 255) << 24 | argb & 0xFFFFFF);
    }

    /** The colour a fraction of the way from this one to another. */
    public Color mix(Color other, double fraction) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int from = argb >>> shift & 0xFF;
            int to = other.argb >>> shift & 0xFF;
            mixed |= ((int) Math.round(from + (to - from) * fraction) & 0xFF) << shift;
        }
        return new Color(mixed);
    }

    /** As {@code 0xAARRGGBB}. */
    public int argb() {
        return argb;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Color color && argb == color.argb;
    }

    @Override
    public int hashCode() {
        return argb;
    }
}
