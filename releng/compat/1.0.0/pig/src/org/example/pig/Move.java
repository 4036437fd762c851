package org.example.pig;

import java.util.Locale;

/** The two choices in Pig. */
public enum Move {
    ROLL,
    HOLD;

    /** The move's word in the notation, which is also its message key. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
