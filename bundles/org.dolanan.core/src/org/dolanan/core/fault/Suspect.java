package org.dolanan.core.fault;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Whose code a call runs.
 *
 * @param contribution what to switch off if it will not stop, such as "renderer dakon/wood"
 * @param bundles the plug-ins to name
 */
public record Suspect(String contribution, String bundles) {
    private static final Pattern COMMA = Pattern.compile(", ");

    public List<String> bundleIds() {
        return List.of(COMMA.split(bundles));
    }
}
