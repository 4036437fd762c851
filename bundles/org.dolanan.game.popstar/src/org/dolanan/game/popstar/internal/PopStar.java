package org.dolanan.game.popstar.internal;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Square;
import org.dolanan.api.text.Messages;
import org.dolanan.game.popstar.part.Scoring;
import org.dolanan.game.popstar.state.Position;

/** Pop groups of one colour. The defaults are the classic rules. */
public final class PopStar implements Game<Position, Square> {
    static final Messages MESSAGES = Messages.beside(PopStar.class);
    static final int MAX_SIDE = Square.MAX_COLUMNS;
    static final int MAX_POINTS = 10_000_000;

    static final Option<Integer> WIDTH = named(Option.integer("width", 10, 2, MAX_SIDE));
    static final Option<Integer> HEIGHT = named(Option.integer("height", 10, 2, MAX_SIDE));
    static final Option<Integer> COLOURS = named(Option.integer("colours", 5, 2, Position.MAX_COLOURS));
    static final Option<Scoring> SCORING = named(Option.part("scoring", Scoring.class, "squares"));
    static final Option<List<Integer>> TARGETS = named(Option.integers("targets", List.of(1500), 0, MAX_POINTS));
    static final Option<Integer> STEP = named(Option.integer("target-step", 1600, 0, MAX_POINTS));
    static final Option<Integer> GROWTH = named(Option.integer("target-growth", 100, 0, MAX_POINTS));
    static final Option<Integer> LEVELS = named(Option.integer("levels", 99, 1, 99));

    static <T> Option<T> named(Option<T> option) {
        return option.described(MESSAGES, "option");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(WIDTH, HEIGHT, COLOURS, SCORING, TARGETS, STEP, GROWTH, LEVELS);
    }

    @Override
    public Rules<Position, Square> rules(Settings settings) {
        return new PopRules(new Setup(
                settings.get(WIDTH),
                settings.get(HEIGHT),
                settings.get(COLOURS),
                settings.get(SCORING),
                new Targets(settings.get(TARGETS), settings.get(STEP), settings.get(GROWTH)),
                settings.get(LEVELS)));
    }
}
