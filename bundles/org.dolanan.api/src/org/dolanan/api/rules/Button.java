package org.dolanan.api.rules;

import java.util.Arrays;
import java.util.List;
import org.dolanan.api.text.Text;

/** A control of a real-time game, with the keys that work it until the player chooses others. */
public final class Button {
    private final String id;
    private final Text name;
    private final List<String> keys;

    private Button(String id, Text name, List<String> keys) {
        this.id = id;
        this.name = name;
        this.keys = keys;
    }

    /** The id, in lower-case letters and hyphens, goes into records. The keys are named as in {@link Keys}. */
    public static Button of(String id, Text name, String... keys) {
        if (!id.matches("[a-z][a-z-]*") || id.equals("pause")) {
            throw new IllegalArgumentException("A button id is lower case with hyphens, and not \"pause\": " + id);
        }
        return new Button(id, name, Arrays.stream(keys).map(Keys::checked).toList());
    }

    public String id() {
        return id;
    }

    public Text name() {
        return name;
    }

    public List<String> keys() {
        return keys;
    }
}
