package org.dolanan.core.present;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.store.UserSettings;

/** Which keys work a real-time game's buttons. */
public record KeyMap(Map<String, List<String>> keysByButton) {
    /** The host's own button. */
    public static final String PAUSE = "pause";

    /** The keys that the game suggests. */
    public static KeyMap usual(Ruleset ruleset) {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        ruleset.buttons().forEach(button -> keys.put(button.id(), button.keys()));
        keys.put(PAUSE, List.of("P", Keys.ESCAPE));
        return new KeyMap(keys);
    }

    /** The keys that the user chose. */
    public static KeyMap of(UserSettings settings, Ruleset ruleset) {
        Map<String, List<String>> keys = new LinkedHashMap<>(usual(ruleset).keysByButton());
        Map<String, List<String>> chosen = new HashMap<>();
        settings.under(key(ruleset, ""))
                .forEach((button, names) -> chosen.put(
                        button,
                        Arrays.stream(names.split(" "))
                                .filter(name -> !name.isEmpty())
                                .toList()));
        // A button that the game gained later must not take a key that the user has given to another.
        keys.replaceAll((button, usual) -> chosen.getOrDefault(
                button,
                usual.stream()
                        .filter(name -> chosen.values().stream().noneMatch(taken -> taken.contains(name)))
                        .toList()));
        return new KeyMap(keys);
    }

    public void store(UserSettings settings, Ruleset ruleset) {
        Map<String, String> changes = new HashMap<>();
        keysByButton.forEach((button, keys) -> changes.put(key(ruleset, button), String.join(" ", keys)));
        settings.put(changes);
    }

    private static String key(Ruleset ruleset, String button) {
        return "keys/" + ruleset.game().id() + "/" + button;
    }

    /** With a key added to a button and taken from any other, or removed if the button had it. */
    public KeyMap toggled(String button, String key) {
        Map<String, List<String>> changed = new LinkedHashMap<>();
        keysByButton.forEach((each, keys) -> {
            List<String> kept = new ArrayList<>(keys);
            if (!kept.remove(key) && each.equals(button)) {
                kept.add(key);
            }
            changed.put(each, kept);
        });
        return new KeyMap(changed);
    }

    public Optional<String> button(String key) {
        return keysByButton.entrySet().stream()
                .filter(entry -> entry.getValue().contains(key))
                .map(entry -> entry.getKey())
                .findFirst();
    }

    /** Each button's keys as words. */
    public Map<String, Text> words() {
        Map<String, Text> words = new HashMap<>();
        keysByButton.forEach((button, keys) -> words.put(button, Text.literal(String.join(", ", keys))));
        return words;
    }
}
