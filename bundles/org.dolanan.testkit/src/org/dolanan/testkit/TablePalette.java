package org.dolanan.testkit;

import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Gradient;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Palette;

/** The palettes of the two themes. */
public enum TablePalette implements Palette {
    LIGHT(0x2A5F56, 0x1A3D38),
    DARK(0x1F4640, 0x0F2321);

    private final Paint table;

    TablePalette(int middle, int edge) {
        table = Gradient.radial(0.5, 0.5, 0.72, Color.rgb(middle), Color.rgb(edge));
    }

    @Override
    public boolean isDark() {
        return this == DARK;
    }

    @Override
    public Paint table() {
        return table;
    }

    @Override
    public Color plate() {
        return Color.BLACK.withAlpha(0.28);
    }

    @Override
    public Color ink() {
        return Color.rgb(0xF7F0DE);
    }

    @Override
    public Color faintInk() {
        return Color.rgb(0xBCD8D0);
    }

    @Override
    public Color accent() {
        return Color.rgb(0xF4B622);
    }

    @Override
    public Color accentInk() {
        return Color.rgb(0x2B2114);
    }
}
