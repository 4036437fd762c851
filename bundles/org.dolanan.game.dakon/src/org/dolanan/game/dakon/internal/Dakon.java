package org.dolanan.game.dakon.internal;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.text.Messages;
import org.dolanan.game.dakon.state.Position;

/** The mancala family, as one engine with options. */
public final class Dakon implements Game<Position, Integer> {
    static final Messages MESSAGES = Messages.beside(Dakon.class);

    @Override
    public List<Option<?>> options() {
        return Options.ALL;
    }

    @Override
    public Rules<Position, Integer> rules(Settings settings) {
        Setup setup = new Setup(settings);
        return KalahRules.fitting(setup).or(() -> OwareRules.fitting(setup)).orElseGet(() -> new DakonRules(setup));
    }
}
