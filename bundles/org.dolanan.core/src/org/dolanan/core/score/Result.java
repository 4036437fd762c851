package org.dolanan.core.score;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Status;
import org.dolanan.core.match.GameInProgress;

/**
 * One game, from the first person's side.
 *
 * @param outcome {@code won}, {@code lost}, {@code ended} or {@value #UNFINISHED}
 * @param against the other seats' players
 */
public record Result(
        Instant when,
        long seed,
        String outcome,
        long score,
        long moves,
        long millis,
        List<String> against,
        boolean assisted) {
    /** The outcome of a game that is entered early, because its score is a record already. */
    public static final String UNFINISHED = "unfinished";

    public static Result of(GameInProgress game, Instant when) {
        Status status = game.match().status();
        int seat = game.firstPerson();
        List<String> against = new ArrayList<>(game.storedPlayers());
        against.remove(seat);
        return new Result(
                when,
                game.match().seed(),
                !status.isOver()
                        ? UNFINISHED
                        : status.winners().contains(seat)
                                ? "won"
                                : status.winners().isEmpty() ? "ended" : "lost",
                status.score(seat),
                game.match().played(),
                game.elapsed().toMillis(),
                List.copyOf(against),
                game.assisted());
    }

    /** Its value by a metric. Moves and time count only in a game that was won. */
    public OptionalLong value(Metric metric) {
        if (metric == Metric.POINTS) {
            return OptionalLong.of(score);
        }
        return outcome.equals("won")
                ? OptionalLong.of(metric == Metric.FEWEST_MOVES ? moves : millis)
                : OptionalLong.empty();
    }

    /** The best first; results without a value last. */
    public static Comparator<Result> by(Metric metric) {
        return Comparator.comparingLong(result ->
                metric == Metric.POINTS ? -result.score() : result.value(metric).orElse(Long.MAX_VALUE));
    }
}
