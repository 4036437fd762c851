package org.dolanan.core.session;

import java.util.List;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.Text;

/** Told what happens in a session, as one of its tasks. */
public interface SessionListener {
    default void movePlayed(MovePlayed played) {}

    /** The game has ended because a seat gave up. */
    default void resigned() {}

    /** A person tried a move that is not legal. The steps show the attempt. */
    default void moveRefused(Text reason, List<Step<Object>> steps) {}

    /** The session has finished a change: one or more moves, another place in the line, a pause, another mode. */
    default void changed() {}
}
