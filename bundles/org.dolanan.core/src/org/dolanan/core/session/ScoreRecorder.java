package org.dolanan.core.session;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.score.Result;
import org.dolanan.core.score.ScoreBook;
import org.dolanan.core.score.ScoreTable;
import org.dolanan.core.text.Words;

/**
 * Enters a session's game in its score table, if a person played: when it ends, and before that whenever its score is a
 * record, so that leaving the game loses none.
 */
public final class ScoreRecorder implements SessionListener, AutoCloseable {
    private final ScoreBook book;
    private final GameSession session;
    private final Scheduler scheduler;
    private final Consumer<Text> trouble;
    private final Runnable entered;
    private final DeferredWriter writer;
    private volatile Optional<Result> early = Optional.empty();
    private Map<Metric, Long> bests = Map.of();
    private List<Metric> records = List.of();
    private long highest;
    private int entries;

    public ScoreRecorder(
            ScoreBook book, GameSession session, Scheduler scheduler, Consumer<Text> trouble, Runnable entered) {
        this.book = book;
        this.session = session;
        this.scheduler = scheduler;
        this.trouble = trouble;
        this.entered = entered;
        writer = new DeferredWriter(session, scheduler, game -> enter(game, early));
    }

    /** The best results of other games, and of this one once it is over. */
    public Map<Metric, Long> bests() {
        return bests;
    }

    /** The metrics by which the game set a record as it ended. */
    public List<Metric> records() {
        return session.match().status().isOver() ? records : List.of();
    }

    /** Counts the changes to the table. */
    public int entries() {
        return entries;
    }

    /** Reads the table, which other games may have changed. A game that is resumed finds its early entry again. */
    public void read() {
        writer.flush();
        try {
            Match match = session.match();
            ScoreTable table = book.table(match.ruleset());
            early = early.or(() -> table.results().stream()
                    .filter(each -> each.outcome().equals(Result.UNFINISHED)
                            && each.seed() == match.seed()
                            && each.moves() <= match.length()
                            && !match.status().isOver()
                            && match.goTo((int) each.moves()).status().score(0) == each.score())
                    .findFirst());
            bests = table.without(early).bests();
            highest = table.bests().getOrDefault(Metric.POINTS, 0L);
        } catch (BadInputException e) {
            highest = Long.MAX_VALUE;
            trouble.accept(e.reason());
        }
    }

    @Override
    public void movePlayed(MovePlayed played) {
        GameInProgress game = session.game();
        Status status = played.after().status();
        if (!played.isNew() || !game.players().contains(GameInProgress.HUMAN)) {
            return;
        }
        if (status.isOver()) {
            enterEnd();
        } else if (status.seats() == 1
                && status.score(0) > highest
                && !game.assisted()
                && game.ruleset().traits().metrics().get(0) == Metric.POINTS) {
            highest = status.score(0);
            writer.submit(game);
        }
    }

    @Override
    public void resigned() {
        if (session.game().players().contains(GameInProgress.HUMAN)) {
            enterEnd();
        }
    }

    private void enterEnd() {
        writer.flush();
        // A record that was reached without help stays, even if the game was then finished with some.
        records = enter(session.game(), session.game().assisted() ? Optional.empty() : early);
        early = Optional.empty();
        read();
    }

    private List<Metric> enter(GameInProgress game, Optional<Result> earlier) {
        try {
            Result result = Result.of(game, Instant.ofEpochSecond(Instant.now().getEpochSecond()));
            List<Metric> set = book.table(game.ruleset()).without(earlier).recordsSetBy(result);
            book.replace(game.ruleset(), earlier, result);
            book.progress().enter(game);
            early = Optional.of(result);
            scheduler.run(() -> {
                entries++;
                entered.run();
            });
            return game.players().size() == 1 || result.outcome().equals("won") ? set : List.of();
        } catch (BadInputException e) {
            scheduler.run(() -> trouble.accept(Words.of("score.failed", e.reason())));
            return List.of();
        }
    }

    @Override
    public void close() {
        writer.flush();
    }
}
