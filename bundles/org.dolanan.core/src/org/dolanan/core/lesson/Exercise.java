package org.dolanan.core.lesson;

import java.util.List;
import java.util.Optional;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;

/**
 * A lesson with its game. Judging a match calls the game's rules.
 *
 * @param solution in the moves' canonical text
 */
public record Exercise(Lesson lesson, GameInProgress game, List<String> solution) {
    /** How an attempt stands. */
    public enum Verdict {
        OPEN,
        DONE,
        FAILED
    }

    public Verdict verdict(Match match) {
        int learner = game.firstPerson();
        boolean copying = lesson.goal().equals(Goal.SOLUTION);
        if (copying
                ? match.moves().equals(solution)
                : match.rules().together(() -> lesson.goal().isMet(match, learner))) {
            return Verdict.DONE;
        }
        boolean spent = lesson.moves() > 0
                && (match.status().seats() == 1
                                ? match.played()
                                : match.plies(0, match.played()).stream()
                                        .filter(ply -> ply.seat() == learner)
                                        .count())
                        >= lesson.moves();
        return spent || match.status().isOver() || copying && next(match).isEmpty() ? Verdict.FAILED : Verdict.OPEN;
    }

    /** The solution's next move, while play has kept to it. */
    public Optional<Object> next(Match match) {
        return match.played() < solution.size() && match.moves().equals(solution.subList(0, match.played()))
                ? Optional.of(match.rules().parseMove(match.state(), solution.get(match.played())))
                : Optional.empty();
    }
}
