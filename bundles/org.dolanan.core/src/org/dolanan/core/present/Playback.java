package org.dolanan.core.present;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.text.Text;

/**
 * What one viewer's picture is doing.
 *
 * @param countdown the number to show before a real-time game runs, or 0
 * @param hold where the picture waits for the viewer
 * @param isLong whether the move being shown is long enough to be worth taking step by step
 */
public record Playback(int countdown, Optional<Hold> hold, boolean isLong) {
    static final Playback STILL = new Playback(0, Optional.empty(), false);

    /**
     * A step at which the picture has stopped.
     *
     * @param heading that of a summary, or empty for a step of a move that is taken step by step
     * @param scores those of a summary, by seat
     */
    public record Hold(Text heading, Text caption, List<Long> scores) {}
}
