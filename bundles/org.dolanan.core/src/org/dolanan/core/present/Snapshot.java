package org.dolanan.core.present;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.text.Words;

/**
 * A session at one moment, as plain data for the user interface.
 *
 * @param names what to call each seat
 * @param records the metrics by which the finished game set a record
 * @param scoreEntries changes whenever the game has been entered in its score table
 * @param viewer the seat whose secrets may be shown, or -1
 * @param awaited the seat that is to take the device, while the game is covered
 * @param awaitsPerson whether this viewer is to move, and can see the game
 */
public record Snapshot(
        GameInProgress game,
        List<Text> names,
        GameSession.Mode mode,
        boolean paused,
        List<Metric> records,
        int scoreEntries,
        int viewer,
        OptionalInt awaited,
        boolean awaitsPerson,
        Standing standing,
        Playback playback) {
    public Match match() {
        return game.match();
    }

    public boolean canUndo() {
        return !game.ruleset().isRealTime() && (match().played() > 0 || match().resigned() != Match.NOBODY);
    }

    public boolean canRedo() {
        return !game.ruleset().isRealTime() && match().canRedo();
    }

    /** Whether the board shows an earlier place in the line. */
    public boolean isInPast() {
        return mode == GameSession.Mode.PLAY && match().canRedo();
    }

    /** The headline of a finished game, for the person in a seat. */
    public Text verdict(int you) {
        List<Integer> winners = match().status().winners();
        if (game.players().size() == 1) {
            return Words.of(winners.isEmpty() ? "result.over" : "result.done");
        }
        if (winners.isEmpty()) {
            return Words.of("result.draw");
        }
        if (winners.size() > 1) {
            return Words.of(
                    "result.winners",
                    Text.join(", ", winners.stream().map(names::get).toList()));
        }
        return winners.get(0) == you && game.name(you).isEmpty()
                ? Words.of("result.you")
                : Words.of("result.winner", names.get(winners.get(0)));
    }

    /** The same at this screen. */
    public Text verdict() {
        return verdict(game.hasOnePerson() ? game.firstPerson() : Match.NOBODY);
    }

    /** The position as text. While the game goes on, its dice and whatever the viewer cannot see are made up. */
    public Optional<String> position() {
        Match match = match();
        return viewer < 0
                ? Optional.empty()
                : Optional.of(
                        match.status().isOver()
                                ? match.position()
                                : match.rules().formatPosition(match.disguised(viewer)));
    }
}
