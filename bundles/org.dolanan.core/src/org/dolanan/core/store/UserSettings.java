package org.dolanan.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;

/**
 * The user's settings, as strings by key. A file that cannot be read is left alone: its problem is kept for showing,
 * and changes then last only for this run.
 */
public final class UserSettings {
    private static final int FORMAT = 1;

    private final Path file;
    private final Map<String, String> values = new ConcurrentHashMap<>();
    private volatile Optional<Text> problem = Optional.empty();

    public UserSettings(Path file) {
        this.file = file;
        try {
            values.putAll(stored());
        } catch (BadInputException e) {
            problem = Optional.of(e.reason());
        }
    }

    public String get(String key, String otherwise) {
        return values.getOrDefault(key, otherwise);
    }

    /** The settings whose keys start with a prefix, without it. */
    public Map<String, String> under(String prefix) {
        Map<String, String> found = new TreeMap<>();
        values.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                found.put(key.substring(prefix.length()), value);
            }
        });
        return found;
    }

    /** Stores changes, and keeps whatever another process stored meanwhile. */
    public void put(Map<String, String> changes) {
        if (values.entrySet().containsAll(changes.entrySet())) {
            return;
        }
        values.putAll(changes);
        try {
            SafeFiles.exclusively(file, () -> {
                Map<String, String> merged = new TreeMap<>(stored());
                merged.putAll(changes);
                JsonFile.write(file, FORMAT, Map.of("settings", merged));
            });
        } catch (BadInputException e) {
            problem = Optional.of(e.reason());
        }
    }

    /** Why the file could not be read or written. */
    public Optional<Text> problem() {
        return problem;
    }

    private Map<String, String> stored() {
        return Files.exists(file) ? JsonFile.read(file, FORMAT).stringMap("settings") : Map.of();
    }
}
