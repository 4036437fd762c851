package org.dolanan.workbench.canvas;

import java.util.List;
import java.util.Map;
import org.dolanan.api.scene.Palette;
import org.dolanan.core.Host;
import org.dolanan.core.sound.Speaker;
import org.dolanan.core.store.UserSettings;
import org.dolanan.testkit.TablePalette;
import org.dolanan.workbench.paint.Painter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** The user's choice of light or dark and of animation speed, with the painter and the speaker that all boards share. */
public final class Theme {
    /** The settings' keys. */
    public static final String THEME = "theme";

    public static final String SPEED = "animation";

    /** The values of {@link #THEME}, the default first. */
    public static final List<String> THEMES = List.of("system", "light", "dark");

    /** The values of {@link #SPEED}, the default first. */
    public static final List<String> SPEEDS = List.of("normal", "slow", "fast", "off", "steps");

    private static final Map<String, Double> FACTORS = Map.of("slow", 0.55, "fast", 2.2, "off", 0.0);

    private final UserSettings settings;
    private final Painter painter;
    private final Speaker speaker;
    private final UiListeners listeners = new UiListeners();
    private boolean systemIsDark = Display.isSystemDarkTheme();
    private boolean dark;

    public Theme(Display display, Host host) {
        settings = host.settings();
        speaker = new Speaker(settings);
        painter = new Painter(display, host.log());
        dark = wantsDark(settings, systemIsDark);
        // Choosing a theme raises this event too, and SWT then reports that choice as the system's.
        display.addListener(SWT.Settings, event -> {
            if (wantsDark(settings, true)
                    && !wantsDark(settings, false)
                    && Display.isSystemDarkTheme() != systemIsDark) {
                systemIsDark = !systemIsDark;
                update();
            }
        });
    }

    public static boolean wantsDark(UserSettings settings, boolean systemIsDark) {
        String chosen = settings.get(THEME, THEMES.get(0));
        return chosen.equals("dark") || !chosen.equals("light") && systemIsDark;
    }

    /** The id of the e4 theme. Native widgets go dark when it has that word in it. */
    public static String cssId(boolean dark) {
        return dark ? "org.dolanan.workbench.dark" : "org.dolanan.workbench.light";
    }

    /** Takes up changed settings. */
    public void update() {
        dark = wantsDark(settings, systemIsDark);
        listeners.tell();
    }

    public void follow(Widget owner, Runnable changed) {
        listeners.add(owner, changed);
    }

    public boolean isDark() {
        return dark;
    }

    public Colors colors() {
        return dark ? Colors.DARK : Colors.LIGHT;
    }

    public Palette palette() {
        return dark ? TablePalette.DARK : TablePalette.LIGHT;
    }

    /** 1 is normal, and 0 is off. */
    public double speed() {
        return FACTORS.getOrDefault(settings.get(SPEED, SPEEDS.get(0)), 1.0);
    }

    public Painter painter() {
        return painter;
    }

    /** Whether a move stops at each step that has something to say. */
    public boolean isStepwise() {
        return settings.get(SPEED, "").equals("steps");
    }

    public Speaker speaker() {
        return speaker;
    }
}
