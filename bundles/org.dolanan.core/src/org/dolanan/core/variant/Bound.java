package org.dolanan.core.variant;

import java.util.Map;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;

/**
 * Checked option values.
 *
 * @param typed what the plug-in reads, by key
 * @param resolved every value in plain form, defaults and the options of parts included, as records keep them
 * @param distinctive the plain values that differ from the defaults and are not personal, which name a score table
 */
public record Bound(Map<String, Object> typed, Map<String, Object> resolved, Map<String, Object> distinctive)
        implements Settings {
    @Override
    @SuppressWarnings("unchecked")
    public <T> T get(Option<T> option) {
        Object value = typed.get(option.key());
        if (value == null) {
            throw new IllegalArgumentException("The option " + option.key() + " was not declared");
        }
        return (T) value;
    }
}
