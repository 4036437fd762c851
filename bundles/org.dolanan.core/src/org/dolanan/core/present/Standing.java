package org.dolanan.core.present;

import java.util.Optional;
import java.util.OptionalInt;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.match.Match;
import org.dolanan.core.score.Tally;
import org.dolanan.core.session.Proposal;

/**
 * What can be said of a game beyond its position, to any viewer.
 *
 * @param finished the end of the line, if the game is over there
 * @param decided the seat that can no longer fail to win, in a game that goes on
 * @param lesson how the attempt stands, if the game is a lesson
 */
public record Standing(
        Optional<Match> finished,
        OptionalInt decided,
        Optional<Exercise.Verdict> lesson,
        Optional<Tally> tally,
        Optional<Proposal> proposal) {
    static final Standing NONE =
            new Standing(Optional.empty(), OptionalInt.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** Whether the game is a lesson that has been done or failed, so that nobody moves. */
    boolean isJudged() {
        return lesson.filter(verdict -> verdict != Exercise.Verdict.OPEN).isPresent();
    }
}
