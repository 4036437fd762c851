package org.dolanan.core.house;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.PositionFeatures;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.core.language.Ending;
import org.dolanan.core.language.RuleRun;
import org.dolanan.core.language.Rulebook;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

/**
 * Any game's rules under a {@link House}. Its states are the game's with the house's own values beside them, so computer
 * players, the lab and records need to know nothing of either.
 *
 * @param <M> a move of the game
 */
public class HouseRules<M> implements Rules<Object, M> {
    private static final Messages MESSAGES = Messages.beside(HouseRules.class);

    /** The move that the pie rule adds. */
    enum Swap {
        MOVE
    }

    final Rules<Object, M> game;
    final House house;

    private final Rulebook book;
    private final @Nullable IntConsumer observer;
    private final boolean involvesGame;
    private final boolean hasQuestions;
    private final boolean countsMoves;
    private final boolean keepsBounds;
    private final Optional<FittedEvaluation> fitted;

    HouseRules(Rules<Object, M> game, House house, @Nullable IntConsumer observer) {
        this.game = game;
        this.house = house;
        this.observer = observer;
        book = house.rulebook();
        involvesGame = book.involvesGame();
        hasQuestions = book.hasQuestions();
        countsMoves = house.countsMoves();
        keepsBounds = house.target() == 0 && house.moveLimit() == 0 && !house.misere() && !book.hasEndings();
        fitted = book.namesWinners() && book.dictionary().seats() == 2
                ? Optional.of(new FittedEvaluation())
                : Optional.empty();
    }

    /** A game's rules under a house, which are the game's own if the house does not change play. */
    @SuppressWarnings("unchecked")
    public static Rules<Object, Object> over(Rules<Object, Object> game, House house) {
        if (!house.changesPlay()) {
            return game;
        }
        return (Rules<Object, Object>)
                (RealTimeRules.class.isInstance(game)
                        ? (Rules<?, ?>) new RealTimeHouseRules((RealTimeRules<Object>) (Rules<?, ?>) game, house)
                        : new HouseRules<>(game, house, null));
    }

    /** The same rules for one thread, which tell the index of each written rule that fires. */
    public Rules<Object, M> observedBy(IntConsumer fired) {
        return new HouseRules<>(game, house, fired);
    }

    /** The game's own rules, which know nothing of the house. */
    public Rules<Object, M> game() {
        return game;
    }

    /** The game's own state within one of these rules. */
    public static Object gameState(Object state) {
        return of(state).game();
    }

    static HouseState of(Object state) {
        return (HouseState) state;
    }

    @Override
    public Object start(Dice dice) {
        if (!house.start().isEmpty()) {
            return notation().parsePosition(house.start(), dice);
        }
        int[] counters = house.firstCounters();
        return state(resting(counters, 0).start(dice), counters, 0, firstPie(), null);
    }

    HouseState.Pie firstPie() {
        return house.pieRule() ? HouseState.Pie.OPEN : HouseState.Pie.DECLINED;
    }

    /** The game's rules as they judge a position between moves. */
    Rules<Object, M> resting(int[] counters, int moves) {
        return involvesGame ? game.under(new RuleRun(book, counters, moves, false, observer)) : game;
    }

    Rules<Object, M> resting(HouseState state) {
        return resting(state.counters(), state.moves());
    }

    HouseState state(Object inner, int[] counters, int moves, HouseState.Pie pie, @Nullable Ending ending) {
        return state(inner, ownStatus(inner, counters, moves), counters, moves, pie, ending);
    }

    private HouseState state(
            Object inner, Status own, int[] counters, int moves, HouseState.Pie pie, @Nullable Ending ending) {
        Status bySide = Results.of(house, own, ending);
        return new HouseState(
                inner,
                counters,
                moves,
                pie,
                ending,
                pie == HouseState.Pie.SWAPPED ? Results.exchanged(bySide) : bySide);
    }

    Status ownStatus(Object inner, int[] counters, int moves) {
        return (hasQuestions ? resting(counters, moves) : game).status(inner);
    }

    @Override
    public Status status(Object state) {
        return of(state).status();
    }

    @Override
    @SuppressWarnings("unchecked")
    public List<M> moves(Object position) {
        HouseState state = of(position);
        if (state.ending() != null) {
            return List.of();
        }
        List<M> own = (hasQuestions ? resting(state) : game).moves(state.game());
        return state.maySwap()
                ? Stream.concat(own.stream(), Stream.of((M) Swap.MOVE)).toList()
                : own;
    }

    @Override
    public boolean isLegal(Object position, @NonNull M move) {
        HouseState state = of(position);
        return move == Swap.MOVE
                ? state.maySwap()
                : state.ending() == null && resting(state).isLegal(state.game(), move);
    }

    @Override
    public Object apply(Object position, @NonNull M move) {
        HouseState state = of(position);
        if (move == Swap.MOVE) {
            return swapped(state);
        }
        RuleRun run = run(state, observer);
        return completed(state, applying(run).apply(state.game(), move), run);
    }

    RuleRun run(HouseState state, @Nullable IntConsumer fired) {
        return new RuleRun(book, state.counters(), state.moves(), true, fired);
    }

    Rules<Object, M> applying(RuleRun run) {
        return involvesGame ? game.under(run) : game;
    }

    /** The state after a move, given what the game made of it. */
    HouseState completed(HouseState before, Object inner, RuleRun run) {
        int mover = before.side(before.status().turn());
        int moves = movesAfter(before);
        int[] counters = run.counters();
        Status own = ownStatus(inner, counters, moves);
        run.moveEnded(own, mover);
        if (hasQuestions && counters != run.counters()) {
            own = ownStatus(inner, run.counters(), moves);
        }
        Ending ending = run.hasEnded() ? run.ending() : Results.limitReached(house, own, moves);
        return state(
                inner, own, run.counters(), moves, before.maySwap() ? HouseState.Pie.DECLINED : before.pie(), ending);
    }

    private HouseState swapped(HouseState before) {
        int moves = movesAfter(before);
        // A game may keep its legal moves in its state, and a rule may make them depend on the count of moves.
        Object inner = hasQuestions && book.countsMoves() ? reread(before, moves) : before.game();
        Status own = ownStatus(inner, before.counters(), moves);
        boolean limit = house.moveLimit() > 0 && moves >= house.moveLimit();
        return state(
                inner,
                own,
                before.counters(),
                moves,
                HouseState.Pie.SWAPPED,
                limit ? new Ending(Ending.Way.LIMIT, 0, -1) : null);
    }

    private Object reread(HouseState state, int moves) {
        try {
            return resting(state.counters(), moves)
                    .notation()
                    .parsePosition(game.notation().formatPosition(state.game()), Dice.seeded(0));
        } catch (BadInputException noMoveLeft) {
            return state.game();
        }
    }

    private int movesAfter(HouseState before) {
        return countsMoves && before.moves() < Integer.MAX_VALUE ? before.moves() + 1 : before.moves();
    }

    @Override
    public Notation<Object, M> notation() {
        return new HouseNotation<>(this);
    }

    @Override
    public Traits traits() {
        Traits own = game.traits();
        return house.misere() || book.namesWinners() ? own.decidedOtherwise() : own;
    }

    @Override
    public List<Step<Object>> steps(Object position, @NonNull M move) {
        return move == Swap.MOVE
                ? List.of(Step.of("swap", apply(position, move))
                        .withCaption(MESSAGES.text("swap.step"))
                        .lasting(900))
                : new MoveReport<>(this, of(position), move).steps();
    }

    @Override
    public Text summary(Object position, @NonNull M move) {
        return move == Swap.MOVE ? MESSAGES.text("swap.summary") : new MoveReport<>(this, of(position), move).summary();
    }

    @Override
    public Text name(Object position, @NonNull M move) {
        return move == Swap.MOVE
                ? MESSAGES.text("swap.name")
                : resting(of(position)).name(of(position).game(), move);
    }

    @Override
    public Optional<Refusal<Object>> refusal(Object position, @NonNull M move) {
        HouseState state = of(position);
        if (state.ending() != null) {
            return Optional.of(Refusal.because(MESSAGES.text("refusal.over")));
        }
        if (move == Swap.MOVE) {
            return state.maySwap() ? Optional.empty() : Optional.of(Refusal.because(MESSAGES.text("refusal.swap")));
        }
        return resting(state)
                .refusal(state.game(), move)
                .map(refusal -> refusal.withSteps(refusal.steps().stream()
                        .map(step -> step.withState((Object) state.showing(step.state())))
                        .toList()));
    }

    @Override
    public Object disguise(Object position, int seat, Dice dice) {
        HouseState state = of(position);
        Object inner = resting(state).disguise(state.game(), state.side(seat), dice);
        return inner == state.game() ? state : state.showing(inner);
    }

    @Override
    public boolean hidesLastMove(Object position) {
        return game.hidesLastMove(of(position).game());
    }

    @Override
    public double evaluate(Object position, int seat) {
        HouseState state = of(position);
        if (fitted.isPresent()) {
            return fitted.get().of(this, state, state.side(seat));
        }
        double own = game.evaluate(state.game(), state.side(seat));
        return house.misere() ? -own : own;
    }

    /** The game's bounds hold only while its own ending and its margin decide. */
    @Override
    public Bounds bounds(Object position) {
        HouseState state = of(position);
        Bounds own = keepsBounds ? game.bounds(state.game()) : Bounds.unknown();
        if (state.pie() == HouseState.Pie.DECLINED || own.least() == Long.MIN_VALUE) {
            return state.pie() == HouseState.Pie.DECLINED ? own : Bounds.unknown();
        }
        return state.pie() == HouseState.Pie.SWAPPED
                ? Bounds.between(-own.greatest(), -own.least())
                : Bounds.between(Math.min(own.least(), -own.greatest()), Math.max(own.greatest(), -own.least()));
    }

    @Override
    public long key(Object position) {
        HouseState state = of(position);
        long hash = Dice.mix(
                game.key(state.game()) + state.moves() * 3L + state.pie().ordinal());
        for (int counter : state.counters()) {
            hash = Dice.mix(hash + counter);
        }
        return hash;
    }

    @Override
    public List<Text> describe() {
        return game.describe();
    }

    @Override
    public Optional<Text> violation(Object before, Object after) {
        return of(before).pie() != HouseState.Pie.SWAPPED && of(after).pie() == HouseState.Pie.SWAPPED
                ? Optional.empty()
                : game.violation(of(before).game(), of(after).game());
    }

    @Override
    public int promise(Object position, @NonNull M move) {
        return move == Swap.MOVE || house.misere()
                ? 0
                : game.promise(of(position).game(), move);
    }

    @Override
    public boolean hasHistory(Object position) {
        return game.hasHistory(of(position).game());
    }

    /** The game's own features, if it has any, and one for each counter. */
    @Override
    public Optional<PositionFeatures<Object>> features() {
        return game.features().map(own -> new PositionFeatures<Object>() {
            @Override
            public int count() {
                return own.count() + house.counters().size();
            }

            @Override
            public void measure(Object position, Sink sink) {
                HouseState state = of(position);
                Sink bySide = state.side(0) == 0 ? sink : (feature, amount) -> sink.add(feature, -amount);
                own.measure(state.game(), bySide);
                int size = house.counters().size();
                for (int index = 0; index < size; index++) {
                    bySide.add(own.count() + index, (double) state.counters()[index] - state.counters()[size + index]);
                }
            }
        });
    }
}
