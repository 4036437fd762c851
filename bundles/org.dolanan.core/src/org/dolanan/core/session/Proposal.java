package org.dolanan.core.session;

import java.util.Set;

/**
 * Something that one person asks for, in a game with guests, and that the others must agree to.
 *
 * @param waiting the seats that have not yet agreed
 */
public record Proposal(Kind kind, int from, Set<Integer> waiting) {
    /** What is asked for. */
    public enum Kind {
        UNDO,
        REMATCH
    }
}
