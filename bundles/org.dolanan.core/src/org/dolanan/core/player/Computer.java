package org.dolanan.core.player;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.dolanan.api.opponent.Evaluation;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.Solution;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.house.HouseRules;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;
import org.jspecify.annotations.Nullable;

/** An open computer player. Whatever it does, the caller gets a legal move. One thread at a time may ask it. */
public final class Computer implements AutoCloseable {
    /**
     * The moves to play, and what went wrong if they are not the player's own answer.
     *
     * @param optimal whether the player proved that no move is better than the first
     */
    public record Answer(List<Object> moves, Optional<PluginFault> fault, boolean optimal) {}

    /** Told of a player's long preparation. */
    public interface Progress {
        void report(Text task, double fraction);
    }

    /** What a player says that it handles, if it asks for {@link PlayerContext#learnt}. */
    private static final String LEARNS = "learnt-evaluation";

    private final Host host;
    private final ComputerSpec spec;
    private final Suspect suspect;
    private final Guard guard;
    private final HostPlayerContext context;
    private volatile HostBudget budget;
    private @Nullable Player<Object, Object> player;
    private @Nullable Misjudgement misjudgement;

    /** The rules to learn about for the present question, if it is one that learning helps with. */
    private volatile @Nullable Ruleset studied;

    private volatile int questions;
    private boolean waits = true;

    /** A player that may use every core. */
    public Computer(ComputerSpec spec, Host host, Progress progress) {
        this(spec, host, Runtime.getRuntime().availableProcessors(), progress);
    }

    public Computer(ComputerSpec spec, Host host, int threads, Progress progress) {
        this.spec = spec;
        suspect = spec.opponent().code().suspect();
        guard = host.guard();
        budget = new HostBudget(spec.effort(), guard::now);
        this.host = host;
        context = new HostPlayerContext(
                host,
                spec.opponent(),
                threads,
                Executors.newCachedThreadPool(Guard.daemons("Dolanan search")),
                () -> budget,
                progress,
                this::learnt);
    }

    /** From now on it never waits for learning. Its moves then depend on timing, even under a node budget. */
    public Computer neverWaiting() {
        waits = false;
        return this;
    }

    /** Learns about some rules now, so that every move is played with what was learnt. */
    public void prepare(Ruleset ruleset) {
        if (spec.learns() && spec.opponent().handles().contains(LEARNS)) {
            host.learning().of(host, ruleset).await(context.listener());
            questions++;
        }
    }

    /** A node budget must repeat whatever is in the cache, so it plays its first move unlearnt and waits before the second. */
    private Optional<Evaluation<Object>> learnt() {
        Ruleset ruleset = studied;
        if (ruleset == null) {
            return Optional.empty();
        }
        Learning.Task task = host.learning().of(host, ruleset);
        boolean repeats = waits && spec.effort().nodes() > 0;
        return (!repeats
                        ? task.poll(context.listener())
                        : questions > 1 ? task.await(context::progress) : Optional.<Learning.Learnt>empty())
                .filter(Learning.Learnt::isKept)
                .map(learnt -> learnt.evaluation(ruleset));
    }

    public ComputerSpec spec() {
        return spec;
    }

    public Suspect suspect() {
        return suspect;
    }

    /** A move for the seat whose turn it is. This waits for the player. */
    public Answer move(Match match) {
        Errors errors = spec.errors();
        MoveDice dice = MoveDice.of(match.sideDice(), errors.slips());
        if (errors.equals(Errors.RANDOM)) {
            return new Answer(List.of(dice.pick(match.rules().moves(match.state()))), Optional.empty(), false);
        }
        if (errors.misjudgement() > 0 && misjudgement == null) {
            misjudgement = match.rules().together(() -> new Misjudgement(match.rules()));
        }
        return answer(match, spec.effort(), (open, known) -> {
            Misjudgement judge = misjudgement;
            List<Double> values = judge == null ? List.of() : open.rate(known, budget, dice.own());
            List<Object> legal = values.isEmpty() && !dice.slips()
                    ? List.of()
                    : match.ruleset().rules().moves(match.state());
            if (judge != null && !values.isEmpty() && values.size() == legal.size()) {
                return List.of(legal.get(judge.pick(values, errors, dice.spare())));
            }
            return List.of(dice.slips() ? dice.pick(legal) : open.choose(known, budget, dice.own()));
        });
    }

    /** Who wins with best play, if the player can prove it: 1 for seat 0, -1 for seat 1, and 0 for a draw. */
    public OptionalInt prove(Match match) {
        studied = null;
        return ask(
                match,
                spec.effort(),
                (open, known) -> open.prove(
                        known, budget, MoveDice.of(match.sideDice(), 0).own()));
    }

    /** What each legal move is worth to the mover, in the order of the rules' list; nothing if the player does not say. */
    public List<Rating> rate(Match match) {
        studied = null;
        return ask(
                match,
                spec.effort(),
                (open, known) -> open
                        .rate(known, budget, MoveDice.of(match.sideDice(), 0).own())
                        .stream()
                        .map(Rating::of)
                        .toList());
    }

    /** A hint, as one or more moves. This waits for the player. */
    public Answer advice(Match match, Effort effort) {
        return answer(
                match,
                effort,
                (open, known) -> List.copyOf(open.advise(
                        known, budget, MoveDice.of(match.sideDice(), 0).own())));
    }

    /**
     * The player's best line, if it looks for one. The line is not yet verified. A player whose whole time went on
     * building its tables is asked once more.
     *
     * @throws PluginFault if the player fails
     */
    public Optional<Solution<Object>> solve(Match match) {
        studied = null;
        Dice own = MoveDice.of(match.sideDice(), 0).own();
        Supplier<Optional<Solution<Object>>> line =
                () -> ask(match, spec.effort(), (open, known) -> open.solve(known, budget, own));
        Optional<Solution<Object>> found = line.get();
        return budget.preparedTooLong() && found.filter(Solution::isExact).isEmpty() ? line.get() : found;
    }

    private Answer answer(
            Match match, Effort effort, BiFunction<Player<Object, Object>, Object, List<Object>> question) {
        boolean sameStates =
                spec.opponent().game().isEmpty() || !match.ruleset().house().changesPlay();
        studied = spec.learns() && sameStates ? match.ruleset() : null;
        questions++;
        try {
            List<Object> line = ask(match, effort, (open, known) -> legalBeginning(match, question.apply(open, known)));
            return new Answer(line, Optional.empty(), budget.isProven(line.get(0)));
        } catch (PluginFault fault) {
            if (!fault.suspect().equals(suspect)) {
                throw fault;
            }
            return new Answer(List.of(standIn(match)), Optional.of(fault), false);
        }
    }

    private <T> T ask(Match match, Effort effort, BiFunction<Player<Object, Object>, Object, T> question) {
        Object known = match.disguised(match.status().turn());
        HostBudget asked = new HostBudget(effort, guard::now);
        budget = asked;
        try {
            return guard.call(suspect, asked::deadline, () -> askPlayer(match, known, asked, question));
        } catch (PluginFault fault) {
            asked.cancel();
            if (fault.getCause() instanceof OutOfMemoryError) {
                guard.switchOff(suspect, Words.of("player.memory"));
                throw new PluginFault(suspect, Words.of("player.memory"), fault.getCause());
            }
            throw fault;
        }
    }

    /** A player that fails may still be running, be left half-way, or hold all the memory. So only one that answers is kept. */
    private <T> T askPlayer(
            Match match, Object known, HostBudget asked, BiFunction<Player<Object, Object>, Object, T> question) {
        Player<Object, Object> kept = player;
        player = null;
        // A player that is made for one game knows only that game's own rules and states.
        Rules<Object, Object> rules = match.ruleset().rules();
        boolean ownStates =
                rules instanceof HouseRules && !spec.opponent().game().isEmpty();
        Player<Object, Object> open = kept != null
                ? kept
                : spec.opponent().load().open(ownStates ? ((HouseRules<Object>) rules).game() : rules, context);
        T answer = question.apply(open, ownStates ? HouseRules.gameState(known) : known);
        if (asked == budget) {
            player = open;
        }
        return answer;
    }

    /** Past its first move a line may rest on dice that were only guessed. */
    private List<Object> legalBeginning(Match match, List<Object> line) {
        Object state = match.state();
        int legal = 0;
        while (legal < line.size()
                && (legal == 0 || !match.rules().status(state).isOver())
                && match.rules().isLegal(state, line.get(legal))) {
            legal++;
            state = legal < line.size() ? match.rules().apply(state, line.get(legal - 1)) : state;
        }
        if (legal == 0) {
            throw new PluginFault(suspect, Words.of("player.illegal", line.size() == 1 ? line.get(0) : line), null);
        }
        return legal == line.size() ? line : line.subList(0, legal);
    }

    /** The move to play for a player that failed: its best so far, or else any. */
    public Object standIn(Match match) {
        budget.cancel();
        List<Object> legal = match.rules().moves(match.state());
        return budget.offered()
                .filter(legal::contains)
                .orElseGet(() ->
                        MoveDice.of(match.sideDice(), spec.errors().slips()).pick(legal));
    }

    /** A hint from a player that is late: its best move so far, or else the move that evaluates best. Any thread may ask. */
    public Answer glance(Match match, boolean thinksAboutIt) {
        GuardedRules rules = match.rules();
        int turn = match.status().turn();
        Object move = rules.together(() -> {
            Object known = match.disguised(turn);
            List<Object> legal = rules.moves(match.state());
            return budget.offered()
                    .filter(offer -> thinksAboutIt && legal.contains(offer))
                    .orElseGet(() -> Collections.max(
                            legal, Comparator.comparingDouble(one -> worth(rules, rules.apply(known, one), turn))));
        });
        return new Answer(List.of(move), Optional.empty(), false);
    }

    private static double worth(GuardedRules rules, Object state, int seat) {
        Status status = rules.status(state);
        if (!status.isOver()) {
            return rules.evaluate(state, seat);
        }
        if (status.winners().isEmpty()) {
            return status.margin(seat);
        }
        return status.winners().contains(seat) ? Double.MAX_VALUE : -Double.MAX_VALUE;
    }

    /** Ends the present thought, from any thread. Its answer still comes, and is to be ignored. */
    public void cancel() {
        budget.cancel();
    }

    @Override
    public void close() {
        cancel();
        context.executor().shutdownNow();
    }
}
