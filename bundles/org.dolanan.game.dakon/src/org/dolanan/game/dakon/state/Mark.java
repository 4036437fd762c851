package org.dolanan.game.dakon.state;

import java.util.Objects;
import org.dolanan.api.text.Text;

/** A sign that a part puts on a pit, such as a player's claim to it. */
public final class Mark {
    private final Text name;
    private final int seat;

    private Mark(Text name, int seat) {
        this.name = name;
        this.seat = seat;
    }

    /** A mark that belongs to nobody. Its name is a word or two. */
    public static Mark of(Text name) {
        return new Mark(name, -1);
    }

    public Mark ownedBy(int newSeat) {
        return new Mark(name, Objects.checkIndex(newSeat, 2));
    }

    public Text name() {
        return name;
    }

    /** The seat that it belongs to, or -1. */
    public int seat() {
        return seat;
    }
}
