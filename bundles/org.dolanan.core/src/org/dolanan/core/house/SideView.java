package org.dolanan.core.house;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** A view under a house, as a game's own renderer expects it: with the game's own states, and with sides for seats. */
record SideView(View<Object, Object> whole, Rules<Object, Object> rules, SideRules sides)
        implements View<Object, Object> {
    @Override
    public Object state() {
        return HouseRules.gameState(whole.state());
    }

    @Override
    public Optional<Step<Object>> step() {
        return whole.step().map(step -> sides.inner(step));
    }

    @Override
    public int seat() {
        return HouseRules.of(whole.state()).side(whole.seat());
    }

    @Override
    public Text playerName(int side) {
        return whole.playerName(HouseRules.of(whole.state()).side(side));
    }

    @Override
    public List<Object> hint() {
        return whole.hint().stream().map(state -> sides.inner(state)).toList();
    }

    @Override
    public Settings preferences() {
        return whole.preferences();
    }

    @Override
    public Palette palette() {
        return whole.palette();
    }

    @Override
    public Skin skin() {
        return whole.skin();
    }

    @Override
    public double width() {
        return whole.width();
    }

    @Override
    public double height() {
        return whole.height();
    }

    @Override
    public boolean isThumbnail() {
        return whole.isThumbnail();
    }

    @Override
    public boolean canMove() {
        return whole.canMove();
    }

    @Override
    public boolean isOver() {
        return whole.isOver();
    }

    @Override
    public Duration elapsed() {
        return whole.elapsed();
    }

    @Override
    public int movesPlayed() {
        return whole.movesPlayed();
    }

    @Override
    public OptionalLong best(Metric metric) {
        return whole.best(metric);
    }

    @Override
    public Optional<String> hovered() {
        return whole.hovered().filter(key -> !key.equals(HouseRenderer.SWAP));
    }

    @Override
    public Optional<String> selected() {
        return whole.selected().filter(key -> !key.equals(HouseRenderer.SWAP));
    }

    @Override
    public Text keysOf(String buttonId) {
        return whole.keysOf(buttonId);
    }

    @Override
    public boolean grants(String request) {
        return whole.grants(request);
    }
}
