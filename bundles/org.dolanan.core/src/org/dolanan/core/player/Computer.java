package org.dolanan.core.player;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.match.Match;
import org.dolanan.core.store.Home;
import org.dolanan.testkit.Allowance;
import org.jspecify.annotations.Nullable;

/** An open computer player. Whatever it does, the caller gets a legal move. */
public final class Computer implements AutoCloseable {
    /** The moves to play, and what went wrong if they are not the player's own answer. */
    public record Answer(List<String> moves, Optional<PluginFault> fault) {}

    /** Told of a player's long preparation. */
    public interface Progress {
        void report(Text task, double fraction);
    }

    private final Seat seat;
    private final Guard guard;
    private final Context context;
    private @Nullable Player<Object, Object> player;

    public Computer(Seat seat, Guard guard, Home home, Progress progress) {
        this.seat = seat;
        this.guard = guard;
        this.context = new Context(
                home.cache().resolve("players").resolve(seat.opponent().id()), progress);
    }

    public Seat seat() {
        return seat;
    }

    /** A move for the seat whose turn it is. This waits for the player. */
    public Answer move(Match match) {
        return ask(match, seat.effort(), false);
    }

    /** A hint, as one or more moves. This waits for the player. */
    public Answer advice(Match match, Effort effort) {
        return ask(match, effort, true);
    }

    private synchronized Answer ask(Match match, Effort effort, boolean advice) {
        Suspect rules = match.ruleset().suspect();
        Dice.Roller dice = match.sideDice().roller();
        // The first roll is the disguise's.
        dice.next();
        if (dice.below(100) < seat.slips()) {
            return new Answer(guard.call(rules, () -> List.of(dice.pick(match.legalMoves()))), Optional.empty());
        }
        Object known = guard.call(rules, () -> match.disguised(match.status().turn()));
        Allowance<Object> budget = effort.start();
        context.begin(budget, effort.patience());
        Dice own = dice.split();
        try {
            return new Answer(
                    guard.call(seat.opponent().code().suspect(), context::deadline, () -> {
                        Player<Object, Object> open = open(match.ruleset());
                        List<Object> line =
                                advice ? open.advise(known, budget, own) : List.of(open.choose(known, budget, own));
                        return verified(match, line);
                    }),
                    Optional.empty());
        } catch (PluginFault fault) {
            // It may still be running, or have been left half-way, so the next move gets a new one.
            player = null;
            budget.cancel();
            return new Answer(guard.call(rules, () -> List.of(standIn(match, budget, dice))), Optional.of(fault));
        }
    }

    private Player<Object, Object> open(Ruleset ruleset) {
        Player<Object, Object> open = player;
        if (open == null) {
            open = seat.opponent().load().open(ruleset.engine(), context);
            player = open;
        }
        return open;
    }

    /** The line's legal beginning, as text. Past its first move a line may rest on dice that were only guessed. */
    private List<String> verified(Match match, List<Object> line) {
        Rules<Object, Object> rules = match.ruleset().engine();
        List<String> texts = new ArrayList<>();
        Object state = match.state();
        for (Object move : line) {
            if (rules.status(state).isOver() || !rules.isLegal(state, move)) {
                break;
            }
            texts.add(rules.notation().formatMove(state, move));
            state = texts.size() < line.size() ? rules.apply(state, move) : state;
        }
        if (texts.isEmpty()) {
            throw new PluginFault(seat.opponent().code().suspect(), Words.of("player.illegal", line), null);
        }
        return texts;
    }

    private static String standIn(Match match, Allowance<Object> budget, Dice.Roller dice) {
        Rules<Object, Object> rules = match.ruleset().engine();
        List<Object> legal = rules.moves(match.state());
        Object move = budget.offered().filter(legal::contains).orElseGet(() -> dice.pick(legal));
        return rules.notation().formatMove(match.state(), move);
    }

    /** Ends the present thought, from any thread. Its answer still comes, and is to be ignored. */
    public void cancel() {
        context.cancel();
    }

    @Override
    public void close() {
        cancel();
        context.executor().shutdownNow();
    }

    private static final class Context implements PlayerContext {
        private final ExecutorService executor = Executors.newCachedThreadPool(Guard.daemons("Dolanan search"));
        private final Path cache;
        private final Progress progress;
        private volatile Allowance<Object> budget = Allowance.nodes(0);
        private volatile Duration patience = Duration.ZERO;
        private volatile long lastSign;
        private volatile boolean cancelled;

        Context(Path cache, Progress progress) {
            this.cache = cache;
            this.progress = progress;
        }

        void begin(Allowance<Object> newBudget, Duration newPatience) {
            budget = newBudget;
            patience = newPatience;
            lastSign = System.nanoTime();
            cancelled = false;
        }

        long deadline() {
            return lastSign + patience.toNanos();
        }

        void cancel() {
            cancelled = true;
            budget.cancel();
        }

        @Override
        public int threads() {
            return Runtime.getRuntime().availableProcessors();
        }

        @Override
        public ExecutorService executor() {
            return executor;
        }

        @Override
        public Path cacheFolder() {
            cache.toFile().mkdirs();
            return cache;
        }

        @Override
        public void progress(Text task, double fraction) {
            if (!cancelled) {
                lastSign = System.nanoTime();
                progress.report(task, fraction);
            }
        }

        @Override
        public boolean isCancelled() {
            return cancelled;
        }
    }
}
