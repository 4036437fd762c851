package org.dolanan.game.dakon.part;

import java.util.Objects;
import org.dolanan.api.text.Text;

/** How a round ends. */
public final class Verdict {
    private final int loser;
    private final Text reason;

    private Verdict(int loser, Text reason) {
        this.loser = loser;
        this.reason = reason;
    }

    /** The leftover seeds go where the variant says, and the stores decide. */
    public static Verdict settle(Text reason) {
        return new Verdict(-1, reason);
    }

    /** A seat loses the whole game at once, whatever the stores hold. */
    public static Verdict lostBy(int seat, Text reason) {
        return new Verdict(Objects.checkIndex(seat, 2), reason);
    }

    /** The seat that loses, or -1 if the stores decide. */
    public int loser() {
        return loser;
    }

    public Text reason() {
        return reason;
    }
}
