package org.dolanan.core.table;

import org.dolanan.api.text.Text;
import org.dolanan.core.fault.Suspect;

/** Told what happens at a table, on the table's own thread. */
public interface TableListener {
    void show(Frame frame);

    void changed(Snapshot snapshot);

    /** A passing remark: a refused move, a hint, progress. */
    void remark(Text words);

    /** Something failed. The game is kept. */
    void trouble(Text words);

    /** The same, where a plug-in is to blame. */
    default void fault(Text words, Suspect suspect) {
        trouble(words);
    }
}
