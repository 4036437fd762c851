package org.dolanan.core.present;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** What the host tells a renderer. */
record HostView(
        Rules<Object, Object> rules,
        Object state,
        Optional<Step<Object>> step,
        Settings preferences,
        Skin skin,
        Viewport viewport,
        boolean isThumbnail,
        int seat,
        List<Text> names,
        boolean canMove,
        boolean isOver,
        Duration elapsed,
        int movesPlayed,
        Map<Metric, Long> bests,
        Optional<String> hovered,
        Optional<String> selected,
        List<Object> hint,
        Map<String, Text> keys,
        Set<String> granted)
        implements View<Object, Object> {
    @Override
    public Palette palette() {
        return viewport.palette();
    }

    @Override
    public double width() {
        return viewport.width();
    }

    @Override
    public double height() {
        return viewport.height();
    }

    @Override
    public Text playerName(int of) {
        return of < names.size() ? names.get(of) : Text.literal(Integer.toString(of + 1));
    }

    @Override
    public OptionalLong best(Metric metric) {
        return bests.containsKey(metric) ? OptionalLong.of(bests.getOrDefault(metric, 0L)) : OptionalLong.empty();
    }

    @Override
    public Text keysOf(String buttonId) {
        return keys.getOrDefault(buttonId, Text.empty());
    }

    @Override
    public boolean grants(String request) {
        return granted.contains(request);
    }
}
