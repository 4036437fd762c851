package org.dolanan.api.scene;

/** The colours of the current theme, for what lies on the table around a game's own art. Only the host implements this. */
public interface Palette {
    boolean isDark();

    /** The table, which is a scene's background unless it sets its own. It is deep in both themes. */
    Paint table();

    /** A translucent plate on the table, for scores and names. */
    Color plate();

    /** Text on the table or on a plate. */
    Color ink();

    /** Less important text. */
    Color faintInk();

    /** What wants attention: the turn, a record. */
    Color accent();

    /** Text on the accent. */
    Color accentInk();
}
