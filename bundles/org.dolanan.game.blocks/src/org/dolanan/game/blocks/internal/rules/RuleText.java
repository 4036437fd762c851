package org.dolanan.game.blocks.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Text;

/** The rules in plain sentences, from the same settings that play uses. */
final class RuleText {
    private final Settings settings;
    private final List<Text> sentences = new ArrayList<>();

    private RuleText(Settings settings) {
        this.settings = settings;
    }

    static List<Text> of(Settings settings) {
        RuleText text = new RuleText(settings);
        boolean realTime = settings.get(Blocks.REAL_TIME);
        text.say("well", Blocks.WIDTH, Blocks.HEIGHT);
        text.sentences.add(settings.get(Blocks.GENERATOR).describe());
        text.say("previews", Blocks.PREVIEWS);
        if (realTime) {
            text.handling();
        } else {
            text.say("placing");
        }
        text.points(realTime);
        text.say(realTime ? "end.full" : "end.over");
        text.sayIf(settings.get(Blocks.GOAL) > 0, settings.get(Blocks.RACE) ? "race" : "goal", Blocks.GOAL);
        return List.copyOf(text.sentences);
    }

    private void handling() {
        sayIf(settings.get(Blocks.HIDDEN_ROWS) > 0, "hidden", Blocks.HIDDEN_ROWS);
        say(hasLevels() ? "gravity.levels" : "gravity", Blocks.ROW_TIME);
        say("soft-drop", Blocks.SOFT_DROP);
        sayIf(settings.get(Blocks.HARD_DROP), "hard-drop");
        sentences.add(settings.get(Blocks.ROTATION).describe());
        sayIf(settings.get(Blocks.HOLD), "hold");
        say(settings.get(Blocks.LOCK_DELAY) == 0 ? "lock.at-once" : "lock", Blocks.LOCK_DELAY, Blocks.LOCK_RESTARTS);
        say("repeat", Blocks.REPEAT_DELAY, Blocks.REPEAT_INTERVAL);
    }

    private void points(boolean realTime) {
        say("rows", Blocks.ROW_POINTS);
        boolean spins = realTime && settings.get(Blocks.T_SPINS);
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
        sentences.add(Blocks.MESSAGES.text("rule." + key, values.toArray()));
    }
}
