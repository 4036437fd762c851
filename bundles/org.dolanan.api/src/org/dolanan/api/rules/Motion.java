package org.dolanan.api.rules;

/**
 * Says that the node keyed {@code to} in a step's scene is the thing that was keyed {@code from} in the scene before.
 * A {@code from} that the earlier scene lacks is looked for in the later one, so that new things can come in from an
 * anchor. A motion whose keys a renderer does not use is ignored.
 */
public final class Motion {
    /** How it travels. */
    public enum Style {
        /** Straight, easing in and out. */
        SLIDE,
        /** In an arc. */
        HOP,
        /** Straight, gathering speed. */
        FALL
    }

    private final String from;
    private final String to;
    private final Style style;

    private Motion(String from, String to, Style style) {
        this.from = from;
        this.to = to;
        this.style = style;
    }

    public static Motion slide(String from, String to) {
        return new Motion(from, to, Style.SLIDE);
    }

    public static Motion hop(String from, String to) {
        return new Motion(from, to, Style.HOP);
    }

    public static Motion fall(String from, String to) {
        return new Motion(from, to, Style.FALL);
    }

    public String from() {
        return from;
    }

    public String to() {
        return to;
    }

    public Style style() {
        return style;
    }
}
