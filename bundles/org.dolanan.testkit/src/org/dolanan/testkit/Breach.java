package org.dolanan.testkit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A broken contract, with the seed and the moves that lead to it. */
public final class Breach extends AssertionError {
    private final String contract;
    private final long seed;
    private final transient List<String> moves;

    Breach(String contract, long seed, List<String> moves, @Nullable Throwable cause) {
        super(contract + " (seed " + seed + ", moves \"" + String.join(" ", moves) + "\")", cause);
        this.contract = contract;
        this.seed = seed;
        this.moves = List.copyOf(moves);
    }

    /** What went wrong, in one sentence. */
    public String contract() {
        return contract;
    }

    public long seed() {
        return seed;
    }

    public List<String> moves() {
        return moves;
    }
}
