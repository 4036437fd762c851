package org.dolanan.core.catalog;

import java.util.List;
import java.util.Map;
import org.dolanan.api.option.Option;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Text;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.variant.Bound;

/**
 * A variant resolved to rules. Everything but {@link #rules} is plain data, safe to use on any thread.
 *
 * @param variant the variant's id
 * @param declared the game's options
 * @param bundles the versions of the bundles whose code the rules run, by name
 * @param buttons the controls of a real-time game
 * @param ticksPerSecond 0 for a turn-based game
 */
public record Ruleset(
        String variant,
        Text name,
        GameEntry game,
        List<Option<?>> declared,
        Bound options,
        Map<String, String> bundles,
        Rules<Object, Object> engine,
        Traits traits,
        List<Button> buttons,
        int ticksPerSecond) {
    /** The rules, as whatever types the caller knows them to have. */
    @SuppressWarnings("unchecked")
    public <S, M> Rules<S, M> rules() {
        return (Rules<S, M>) engine;
    }

    public boolean isRealTime() {
        return ticksPerSecond > 0;
    }

    public Suspect suspect() {
        return new Suspect(game.code().contribution(), String.join(", ", bundles.keySet()));
    }

    /** "Dakon · Javanese", or one name where they are the same. */
    public Text title() {
        return name.toString().equals(game.name().toString()) ? name : Text.join(" · ", List.of(game.name(), name));
    }
}
