package org.dolanan.api.opponent;

import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import org.dolanan.api.text.Text;

/** What the host lends a player. Only the host implements this. */
public interface PlayerContext {
    /** How many tasks are worth running at once. */
    int threads();

    /** Runs a player's parallel work. The host stops these threads with the game, so a player starts none itself. */
    ExecutorService executor();

    /** A folder for tables that can be built again. It belongs to the opponent, and may be emptied between runs. */
    Path cacheFolder();

    /** Reports long preparation, with a fraction from 0 to 1. While reports keep coming, the player is not overdue. */
    void progress(Text task, double fraction);

    /** Whether the answer is no longer wanted. Long preparation checks this. */
    boolean isCancelled();
}
