package org.dolanan.core.present;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Traits;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.score.Tally;
import org.dolanan.core.session.Agreement;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.MovePlayed;
import org.dolanan.core.session.SessionListener;
import org.dolanan.core.store.UserSettings;

/** Works out a session's {@link Standing} after each change, and counts its game in the players' tally. */
final class StandingTracker implements SessionListener {
    private final GameSession session;
    private final UserSettings settings;
    private final Agreement agreement;
    private final Optional<Exercise> exercise;
    private Optional<GameInProgress> counted = Optional.empty();
    private Optional<Match> judged = Optional.empty();
    private Standing known = Standing.NONE;

    StandingTracker(GameSession session, UserSettings settings, Agreement agreement, Optional<Exercise> exercise) {
        this.session = session;
        this.settings = settings;
        this.agreement = agreement;
        this.exercise = exercise;
        counted = Optional.of(session.game())
                .filter(game -> isTallied(game) && game.match().status().isOver());
    }

    Standing standing() {
        return new Standing(known.finished(), known.decided(), known.lesson(), known.tally(), agreement.open());
    }

    private boolean isTallied(GameInProgress game) {
        return exercise.isEmpty()
                && game.players().size() > 1
                && game.storedPlayers().contains(GameInProgress.HUMAN);
    }

    @Override
    public void movePlayed(MovePlayed played) {
        if (played.isNew() && played.after().status().isOver()) {
            count();
        }
    }

    @Override
    public void resigned() {
        count();
    }

    /** A game that is ended again after Undo counts once, as it ended last. */
    private void count() {
        if (isTallied(session.game())) {
            counted.ifPresent(earlier -> Tally.add(settings, earlier, -1));
            counted = Optional.of(session.game());
            Tally.add(settings, session.game(), 1);
        }
    }

    @Override
    public void changed() {
        GameInProgress game = session.game();
        Match match = game.match();
        Optional<Tally> tally = isTallied(game)
                ? Optional.of(Tally.of(settings, game)).filter(found -> found.games() > 0)
                : Optional.empty();
        known = judged.equals(Optional.of(match))
                ? new Standing(known.finished(), known.decided(), known.lesson(), tally, Optional.empty())
                : new Standing(
                        finished(match),
                        decided(match),
                        exercise.map(lesson -> lesson.verdict(match)),
                        tally,
                        Optional.empty());
        judged = Optional.of(match);
    }

    /** While the line stays the same, so does its end. */
    private Optional<Match> finished(Match match) {
        boolean sameLine = match.length() > 0
                && judged.filter(last -> last.length() == match.length()
                                && last.ply(last.length()) == match.ply(match.length())
                                && last.resigned() == match.resigned())
                        .isPresent();
        return sameLine
                ? known.finished()
                : Optional.of(match.goTo(match.length()))
                        .filter(end -> end.status().isOver());
    }

    private OptionalInt decided(Match match) {
        Traits traits = match.ruleset().traits();
        if (exercise.isPresent()
                || traits.players() != 2
                || !traits.isDecidedByMargin()
                || match.status().isOver()
                || Viewer.hasSecrets(match, List.of(0, 1))) {
            return OptionalInt.empty();
        }
        Bounds bounds = match.rules().bounds(match.state());
        return bounds.least() > 0 ? OptionalInt.of(0) : bounds.greatest() < 0 ? OptionalInt.of(1) : OptionalInt.empty();
    }
}
