package org.dolanan.game.blocks.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.Polyomino;
import org.dolanan.game.blocks.Shape;
import org.dolanan.game.blocks.Well;

/** The rules in plain sentences, from the same settings that play uses. */
final class RuleText {
    private final Settings settings;
    private final Setup setup;
    private final List<Text> sentences = new ArrayList<>();

    private RuleText(Settings settings, Setup setup) {
        this.setup = setup;
        this.settings = settings;
    }

    static List<Text> of(Settings settings, Setup setup) {
        RuleText text = new RuleText(settings, setup);
        boolean realTime = settings.get(Blocks.REAL_TIME);
        text.pieces();
        text.say("previews", Blocks.PREVIEWS);
        if (realTime) {
            text.handling();
        } else {
            text.say("placing");
        }
        text.garbage();
        text.points(realTime);
        text.say(realTime ? "end.full" : "end.over");
        text.sayIf(settings.get(Blocks.GOAL) > 0, settings.get(Blocks.RACE) ? "race" : "goal", Blocks.GOAL);
        text.sayIf(settings.get(Blocks.DIG), settings.get(Blocks.RACE) ? "dig.race" : "dig");
        return List.copyOf(text.sentences);
    }

    private void pieces() {
        List<Polyomino> shapes = setup.shapes();
        List<Integer> sizes = shapes.stream().map(Polyomino::size).distinct().toList();
        Well well = setup.empty();
        add("well", well.width(), well.height(), sizes.size() == 1 ? sizes.get(0) : 0);
        if (!shapes.equals(Polyomino.TETROMINOES)) {
            add(
                    "shapes",
                    shapes.stream()
                            .map(shape -> shape + " " + PieceSet.drawing(shape))
                            .collect(Collectors.joining(", ")));
            sayIf(Set.copyOf(shapes).size() < shapes.size(), "shapes.twice");
        }
        sentences.add(setup.gravity().describe());
        sentences.add(setup.generator().describe(shapes));
    }

    private void garbage() {
        Garbage garbage = setup.garbage();
        sayIf(garbage.atStart() > 0, "garbage.start", Blocks.GARBAGE_ROWS);
        sayIf(garbage.everyPieces() > 0, "garbage.pieces", Blocks.GARBAGE_EVERY);
        sayIf(garbage.everyTicks() > 0, "garbage.time", Blocks.GARBAGE_TIME);
        if (garbage.occurs()) {
            sentences.add(garbage.generator().describe(setup.empty().width()));
            say("garbage.end");
        }
    }

    private void rowPoints() {
        List<Integer> points = setup.scoring().rowPoints();
        if (points.size() == 4) {
            say("rows", Blocks.ROW_POINTS);
        } else {
            add(
                    "rows.list",
                    points.size(),
                    Text.join(
                            "; ",
                            points.stream()
                                    .map(each -> Blocks.MESSAGES.text("number", each))
                                    .toList()));
        }
        if (!setup.movesWholeRows() || setup.shapes().stream().anyMatch(shape -> shape.box() > points.size())) {
            add("rows.further", setup.scoring().furtherRow());
        }
        sayIf(!setup.movesWholeRows(), "cascade");
    }

    private void handling() {
        sayIf(settings.get(Blocks.HIDDEN_ROWS) > 0, "hidden", Blocks.HIDDEN_ROWS);
        say(hasLevels() ? "gravity.levels" : "gravity", Blocks.ROW_TIME);
        say("soft-drop", Blocks.SOFT_DROP);
        sayIf(settings.get(Blocks.HARD_DROP), "hard-drop");
        sentences.add(setup.rotation().describe(setup.shapes()));
        say("turn-over");
        sayIf(settings.get(Blocks.HOLD), "hold");
        say(settings.get(Blocks.LOCK_DELAY) == 0 ? "lock.at-once" : "lock", Blocks.LOCK_DELAY, Blocks.LOCK_RESTARTS);
        say("repeat", Blocks.REPEAT_DELAY, Blocks.REPEAT_INTERVAL);
    }

    private void points(boolean realTime) {
        rowPoints();
        boolean spins =
                realTime && settings.get(Blocks.T_SPINS) && setup.shapes().contains(Polyomino.of(Shape.T));
        sayIf(spins, "t-spin", Blocks.T_SPIN_POINTS);
        sayIf(spins, "mini", Blocks.MINI_POINTS);
        sayIf(settings.get(Blocks.BACK_TO_BACK) > 100, spins ? "chain.spins" : "chain", Blocks.BACK_TO_BACK);
        sayIf(settings.get(Blocks.COMBO_POINTS) > 0, "combo", Blocks.COMBO_POINTS);
        sayIf(hasLevels(), "levels", Blocks.FIRST_LEVEL, Blocks.ROWS_PER_LEVEL);
        sayIf(realTime && settings.get(Blocks.SOFT_DROP_POINTS) > 0, "soft-drop.points", Blocks.SOFT_DROP_POINTS);
        boolean hardDropScores = settings.get(Blocks.HARD_DROP) && settings.get(Blocks.HARD_DROP_POINTS) > 0;
        sayIf(realTime && hardDropScores, "hard-drop.points", Blocks.HARD_DROP_POINTS);
    }

    private boolean hasLevels() {
        return settings.get(Blocks.ROWS_PER_LEVEL) > 0 || settings.get(Blocks.FIRST_LEVEL) > 1;
    }

    private void sayIf(boolean applies, String key, Option<?>... options) {
        if (applies) {
            say(key, options);
        }
    }

    /** Adds a sentence whose arguments are the options' values, with a list's elements one by one. */
    private void say(String key, Option<?>... options) {
        List<Object> values = new ArrayList<>();
        for (Option<?> option : options) {
            Object value = Objects.requireNonNull(settings.get(option));
            if (value instanceof List<?> list) {
                list.forEach(element -> values.add(Objects.requireNonNull(element)));
            } else {
                values.add(value);
            }
        }
        add(key, values.toArray());
    }

    private void add(String key, Object... arguments) {
        sentences.add(Blocks.MESSAGES.text("rule." + key, arguments));
    }
}
