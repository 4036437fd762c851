package org.dolanan.workbench.canvas;

import java.util.Arrays;
import org.dolanan.api.scene.Color;

/** The colours of the workbench's own pages. css/light.css and css/dark.css repeat them for native widgets. */
public record Colors(
        Color page,
        Color card,
        Color line,
        Color ink,
        Color faint,
        Color brand,
        Color onBrand,
        Color chosen,
        Color warning) {
    /** The ring around a hinted move, which differs from the focus ring. */
    static final Color HINT = Color.rgb(0x6FE3FF);

    static final Colors LIGHT =
            of(0xF7F2EA, 0xFFFDF8, 0xE2DACB, 0x2B2622, 0x6F665C, 0x1F6F62, 0xFFFFFF, 0xE0EEE7, 0xFBE9C6);
    static final Colors DARK =
            of(0x211F1C, 0x2D2A26, 0x403B35, 0xF0EAE0, 0xAFA699, 0x63C7B3, 0x10241F, 0x27403A, 0x4D3C1A);

    private static Colors of(int... rgb) {
        Color[] c = Arrays.stream(rgb).mapToObj(Color::rgb).toArray(Color[]::new);
        return new Colors(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8]);
    }

    /** The ground of a row or button. */
    public Color ground(boolean isChosen, boolean isHovered) {
        return isChosen ? chosen : isHovered ? line.withAlpha(0.55) : Color.CLEAR;
    }
}
