package org.dolanan.game.fruitcrush.internal;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.OptionConflictException;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.text.Messages;
import org.dolanan.game.fruitcrush.part.Scoring;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;

/** Swap neighbours to make lines. The defaults are the classic rules. */
public final class FruitCrush implements Game<Position, Swap> {
    static final Messages MESSAGES = Messages.beside(FruitCrush.class);
    static final int MAX_MOVES = 999;

    private static final Option<Integer> WIDTH = named(Option.integer("width", 8, 3, 12));
    private static final Option<Integer> HEIGHT = named(Option.integer("height", 8, 3, 12));
    private static final Option<Integer> FRUITS =
            named(Option.integer("fruits", Position.MAX_FRUITS, 4, Position.MAX_FRUITS));
    private static final Option<Scoring> SCORING = named(Option.part("scoring", Scoring.class, "lines"));
    private static final Option<Integer> MOVES = named(Option.integer("moves", 0, 0, MAX_MOVES));
    private static final Option<Integer> TARGET = named(Option.integer("target", 0, 0, 10_000_000));
    private static final Option<Boolean> RESHUFFLE = named(Option.flag("reshuffle", false));
    private static final Option<Boolean> SPECIALS = named(Option.flag("specials", false));

    static <T> Option<T> named(Option<T> option) {
        return option.described(MESSAGES, "option");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(WIDTH, HEIGHT, FRUITS, SCORING, MOVES, TARGET, RESHUFFLE, SPECIALS);
    }

    @Override
    public Rules<Position, Swap> rules(Settings settings) {
        if (settings.get(RESHUFFLE) && settings.get(MOVES) == 0) {
            throw new OptionConflictException(MESSAGES.text("conflict.endless"), RESHUFFLE, MOVES);
        }
        return new CrushRules(new Setup(
                settings.get(WIDTH),
                settings.get(HEIGHT),
                settings.get(FRUITS),
                settings.get(SCORING),
                settings.get(MOVES),
                settings.get(TARGET),
                settings.get(RESHUFFLE),
                settings.get(SPECIALS)));
    }
}
