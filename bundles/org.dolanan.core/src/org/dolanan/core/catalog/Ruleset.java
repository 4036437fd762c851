package org.dolanan.core.catalog;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dolanan.api.option.Option;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Text;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.house.House;
import org.dolanan.core.variant.Bound;

/**
 * A variant resolved to rules. Everything but the rules themselves is plain data.
 *
 * @param variant the variant's id
 * @param declared the game's options
 * @param options their values, and under {@link HouseKeys} those of the house that are not the default
 * @param idleOptions the keys of those that have no effect beside these values
 * @param prefers the ids of the {@code skin} and the {@code renderer} that the variant names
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
        Set<String> idleOptions,
        House house,
        Optional<Stage> stage,
        Map<String, String> prefers,
        Map<String, String> bundles,
        GuardedRules guarded,
        List<Button> buttons,
        int ticksPerSecond) {
    /** The rules without their guard, as whatever types the caller knows them to have: for a plug-in, the checker or a test. */
    @SuppressWarnings("unchecked")
    public <S, M> Rules<S, M> rules() {
        return (Rules<S, M>) guarded.forPlugIn();
    }

    public boolean isRealTime() {
        return ticksPerSecond > 0;
    }

    public Traits traits() {
        return guarded.traits();
    }

    /** "Dakon · Javanese", or one name where they are the same. */
    public Text title() {
        return title(game, name);
    }

    public static Text title(GameEntry game, Text name) {
        return name.toString().equals(game.name().toString()) ? name : Text.join(" · ", List.of(game.name(), name));
    }
}
