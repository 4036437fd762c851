package org.dolanan.core.lesson;

import java.util.OptionalLong;
import org.dolanan.api.rules.Status;
import org.dolanan.core.match.Match;

/**
 * What a lesson asks for. All that it names must hold. One that names nothing asks for the moves of the solution.
 *
 * @param event one of the learner's moves must have a step with this event, unless it is empty
 * @param score the least score for the learner
 * @param result {@value #WON}, {@value #ENDED} or empty
 */
public record Goal(String event, OptionalLong score, String result) {
    static final String WON = "won";
    static final String ENDED = "ended";
    static final Goal SOLUTION = new Goal("", OptionalLong.empty(), "");
    static final Goal FINISH = new Goal("", OptionalLong.empty(), ENDED);

    boolean isMet(Match match, int learner) {
        Status status = match.status();
        return status.score(learner) >= score.orElse(Long.MIN_VALUE)
                && (result.isEmpty() || (result.equals(WON) ? status.winners().contains(learner) : status.isOver()))
                && (event.isEmpty() || happened(match, learner));
    }

    private boolean happened(Match match, int learner) {
        for (Match before = match.goTo(0);
                before.played() < match.played();
                before = before.goTo(before.played() + 1)) {
            if (before.status().turn() == learner
                    && match.rules().steps(before.state(), before.nextMove()).stream()
                            .anyMatch(step -> step.event().equals(event))) {
                return true;
            }
        }
        return false;
    }
}
