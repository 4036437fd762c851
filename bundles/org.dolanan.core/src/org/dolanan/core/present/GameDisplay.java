package org.dolanan.core.present;

import org.dolanan.api.text.Text;
import org.dolanan.core.fault.Suspect;

/** Shows a game. It is called on the game's own thread. */
public interface GameDisplay {
    void show(Frame frame);

    void changed(Snapshot snapshot);

    /** One of the {@link Sounds}, or a name of the game's own. */
    default void sound(String name) {}

    /** The viewer chose a node that {@linkplain Action#ask asks} for something. */
    default void request(String what) {}

    /** A passing remark: a refused move, a hint, progress. */
    void remark(Text words);

    /** Something failed. The game is kept. */
    void trouble(Text words);

    /** The same, where a plug-in is to blame. */
    default void fault(Text words, Suspect suspect) {
        trouble(words);
    }
}
