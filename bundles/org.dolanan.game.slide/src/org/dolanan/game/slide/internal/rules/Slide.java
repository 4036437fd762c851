package org.dolanan.game.slide.internal.rules;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.text.Messages;
import org.dolanan.game.slide.Board;

/** The sliding puzzle's options. */
public final class Slide implements Game<Board, Integer> {
    static final Messages MESSAGES = Messages.beside(Slide.class);

    private static final Option<Integer> WIDTH =
            Option.integer("width", 3, 2, 10).described(MESSAGES, "option");
    private static final Option<Integer> HEIGHT =
            Option.integer("height", 3, 2, 10).described(MESSAGES, "option");
    private static final Option<Integer> SCRAMBLE =
            Option.integer("scramble", 0, 0, 10_000).described(MESSAGES, "option");

    @Override
    public List<Option<?>> options() {
        return List.of(WIDTH, HEIGHT, SCRAMBLE);
    }

    @Override
    public Rules<Board, Integer> rules(Settings settings) {
        return new SlideRules(Board.solved(settings.get(WIDTH), settings.get(HEIGHT)), settings.get(SCRAMBLE));
    }
}
