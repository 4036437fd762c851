package org.dolanan.core.fault;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;

/**
 * A plug-in's rules, with a deadline on every call, and every failure charged to the plug-in as a {@link PluginFault}.
 * The host calls rules in no other way. Any thread may use them, but the UI thread should not, since a call may wait.
 */
public final class GuardedRules implements Rules<Object, Object>, Notation<Object, Object> {
    private final Guard guard;
    private final Suspect suspect;
    private final Rules<Object, Object> rules;
    private final Traits traits;
    private final String start;
    private final OptionalLong deal;

    /**
     * Guards some rules.
     *
     * @param start a position to begin from, or empty for the rules' own
     * @param deal the seed that deals every game, if one does
     */
    public GuardedRules(Guard guard, Suspect suspect, Rules<Object, Object> rules, String start, OptionalLong deal) {
        this.start = start;
        this.deal = deal;
        this.guard = guard;
        this.suspect = suspect;
        this.rules = rules;
        traits = together(rules::traits);
    }

    public Suspect suspect() {
        return suspect;
    }

    /** The plug-in's own object, to hand to a renderer or a player, whose whole call is guarded. */
    public Rules<Object, Object> forPlugIn() {
        return rules;
    }

    /**
     * Runs work that calls these rules many times, with one hand-over between threads for all of them. Each call still
     * has its deadline, and ends the work if that was cancelled.
     */
    public <T> T together(Supplier<T> work) {
        return Guard.isInside() ? work.get() : guard.call(suspect, work);
    }

    /**
     * The move that a text names.
     *
     * @throws BadInputException if it names none, or one that is not legal
     */
    public Object legalMove(Object state, String text) {
        return together(() -> {
            Object move = parseMove(state, text);
            if (!isLegal(state, move)) {
                throw new BadInputException(
                        refusal(state, move).map(Refusal::reason).orElse(Words.of("move.illegal", text)));
            }
            return move;
        });
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public Notation<Object, Object> notation() {
        return this;
    }

    @Override
    public Object start(Dice dice) {
        Dice dealing = deal.isPresent() ? Dice.seeded(deal.getAsLong()) : dice;
        return start.isEmpty() ? together(() -> rules.start(dealing)) : parsePosition(start, dealing);
    }

    @Override
    public Status status(Object state) {
        return Guard.isInside() ? rules.status(state) : together(() -> rules.status(state));
    }

    @Override
    public List<Object> moves(Object state) {
        return Guard.isInside() ? rules.moves(state) : together(() -> rules.moves(state));
    }

    @Override
    public Object apply(Object state, Object move) {
        return Guard.isInside() ? rules.apply(state, move) : together(() -> rules.apply(state, move));
    }

    @Override
    public boolean isLegal(Object state, Object move) {
        return together(() -> rules.isLegal(state, move));
    }

    @Override
    public List<Step<Object>> steps(Object state, Object move) {
        return together(() -> rules.steps(state, move));
    }

    @Override
    public Optional<Refusal<Object>> refusal(Object state, Object move) {
        return together(() -> rules.refusal(state, move));
    }

    @Override
    public Text name(Object state, Object move) {
        return together(() -> rules.name(state, move));
    }

    @Override
    public Text summary(Object state, Object move) {
        return together(() -> rules.summary(state, move));
    }

    @Override
    public Object disguise(Object state, int seat, Dice dice) {
        return together(() -> rules.disguise(state, seat, dice));
    }

    @Override
    public boolean hidesLastMove(Object state) {
        return together(() -> rules.hidesLastMove(state));
    }

    @Override
    public double evaluate(Object state, int seat) {
        return together(() -> rules.evaluate(state, seat));
    }

    @Override
    public Bounds bounds(Object state) {
        return together(() -> rules.bounds(state));
    }

    @Override
    public long key(Object state) {
        return together(() -> rules.key(state));
    }

    @Override
    public List<Text> describe() {
        return together(() -> rules.describe());
    }

    @Override
    public Optional<Text> violation(Object before, Object after) {
        return together(() -> rules.violation(before, after));
    }

    @Override
    public String formatPosition(Object state) {
        return together(() -> rules.notation().formatPosition(state));
    }

    @Override
    public String formatPublishedPosition(Object state) {
        return together(() -> rules.notation().formatPublishedPosition(state));
    }

    @Override
    public Object parsePosition(String text, Dice dice) {
        return together(() -> rules.notation().parsePosition(text, dice));
    }

    @Override
    public String formatMove(Object state, Object move) {
        return together(() -> rules.notation().formatMove(state, move));
    }

    @Override
    public String formatPublishedMove(Object state, Object move) {
        return together(() -> rules.notation().formatPublishedMove(state, move));
    }

    @Override
    public Object parseMove(Object state, String text) {
        return together(() -> rules.notation().parseMove(state, text));
    }

    @Override
    public List<Text> findings() {
        return together(() -> rules.findings());
    }

    /** The sounds of a real-time game's tick. */
    @SuppressWarnings("unchecked")
    public List<String> sounds(Object before, Object after) {
        return together(() -> List.copyOf(((RealTimeRules<Object>) (Rules<?, ?>) rules).sounds(before, after)));
    }
}
