package org.dolanan.api.rules;

import java.util.Set;

/** The names of keys: a capital letter, a digit, or one of these constants. */
public final class Keys {
    public static final String LEFT = "Left";
    public static final String RIGHT = "Right";
    public static final String UP = "Up";
    public static final String DOWN = "Down";
    public static final String SPACE = "Space";
    public static final String ENTER = "Enter";
    public static final String SHIFT = "Shift";
    public static final String ESCAPE = "Esc";

    private static final Set<String> NAMED = Set.of(LEFT, RIGHT, UP, DOWN, SPACE, ENTER, SHIFT, ESCAPE);

    private Keys() {}

    /**
     * The same name, if it is one.
     *
     * @throws IllegalArgumentException if it names no key
     */
    public static String checked(String name) {
        if (!NAMED.contains(name) && !name.matches("[A-Z0-9]")) {
            throw new IllegalArgumentException("No key is called " + name);
        }
        return name;
    }
}
