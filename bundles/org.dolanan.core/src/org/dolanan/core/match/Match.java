package org.dolanan.core.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.text.Words;
import org.jspecify.annotations.Nullable;

/** A game, as an immutable value: a line of moves and a place in it. Making a new match calls the game's rules. */
public final class Match {
    /** The most moves that a game may have: over nine hours of real time. */
    public static final int MAX_MOVES = 2_000_000;

    /** In place of a seat. */
    public static final int NOBODY = -1;

    /** One state in this many is kept. The others are played again when they are wanted. */
    private static final int KEPT_EVERY = 64;

    private record Start(Ruleset ruleset, long seed, String position, boolean dealt, boolean keepsMoves) {}

    private final Start start;
    private final Object state;
    private final Status status;
    private final int played;
    private final @Nullable Ply end;

    /** The seat that gave up at the end of the line, or {@link #NOBODY}. */
    private final int resigned;

    private Match(Start start, Object state, int played, @Nullable Ply end, int resigned) {
        this.start = start;
        this.state = state;
        this.played = played;
        this.end = end;
        this.resigned = resigned;
        Status own = Objects.requireNonNull(rules().status(state));
        status = resigned == NOBODY || canRedo() ? own : afterResigning(own, resigned);
    }

    /** Of the others, those with the highest score win. */
    private static Status afterResigning(Status own, int seat) {
        long[] scores = IntStream.range(0, own.seats()).mapToLong(own::score).toArray();
        List<Integer> others = IntStream.range(0, own.seats())
                .filter(other -> other != seat)
                .boxed()
                .toList();
        long highest = others.stream().mapToLong(own::score).max().orElse(0);
        return Status.wonBy(
                        others.stream()
                                .filter(other -> own.score(other) == highest)
                                .toList(),
                        scores)
                .because(Words.of(others.isEmpty() ? "resigned.alone" : "resigned"));
    }

    /** Ended here because a seat gives up. With {@link #NOBODY} that is taken back. */
    public Match resignedBy(int seat) {
        return new Match(start, state, played, withoutRedo().end, seat);
    }

    /** The seat that gave up at the end of the line, or {@link #NOBODY}. */
    public int resigned() {
        return resigned;
    }

    public static Match start(Ruleset ruleset, long seed) {
        return ruleset.guarded()
                .together(() -> at(ruleset, seed, ruleset.guarded().start(Dice.seeded(seed)), true));
    }

    /**
     * A match from a position, with the seed for any dice that the text leaves out.
     *
     * @throws BadInputException if the position is malformed
     */
    public static Match start(Ruleset ruleset, long seed, String position) {
        Match dealt = start(ruleset, seed);
        String text = position.strip();
        String tight = text.replaceAll("\\s*,\\s*", ",");
        if (text.equals(dealt.startPosition()) || tight.equals(dealt.startPosition())) {
            return dealt;
        }
        try {
            return at(ruleset, seed, ruleset.guarded().parsePosition(text, Dice.seeded(seed)), false);
        } catch (BadInputException e) {
            if (!tight.equals(text)) {
                return start(ruleset, seed, tight);
            }
            throw new BadInputException(Words.of("position.bad", ruleset.variant(), e.reason()));
        }
    }

    private static Match at(Ruleset ruleset, long seed, Object state, boolean dealt) {
        return new Match(
                new Start(ruleset, seed, ruleset.guarded().formatPosition(state), dealt, true), state, 0, null, NOBODY);
    }

    /** A seed that is short enough to note down. */
    public static long freshSeed() {
        return ThreadLocalRandom.current().nextLong(1, 1_000_000_000);
    }

    /**
     * After the move that a text names.
     *
     * @throws BadInputException if the text is not a legal move
     */
    public Match play(String text) {
        if (status.isOver()) {
            throw new BadInputException(Words.of("move.over"));
        }
        return after(rules().legalMove(state, text));
    }

    /** After a legal move. Moves that were taken back are kept if this is the next of them, and dropped otherwise. */
    public Match after(Object move) {
        if (played >= MAX_MOVES) {
            throw new BadInputException(Words.of("move.limit", MAX_MOVES));
        }
        return rules().together(() -> {
            Ply line = start.keepsMoves() ? lineWith(move) : null;
            return new Match(start, rules().apply(state, move), played + 1, line, line == end ? resigned : NOBODY);
        });
    }

    private @Nullable Ply lineWith(Object move) {
        String text = rules().formatMove(state, move).intern();
        if (canRedo() && ply(played + 1).move().equals(text)) {
            return end;
        }
        return new Ply(played == 0 ? null : ply(played), played % KEPT_EVERY == 0 ? state : null, status.turn(), text);
    }

    /** The same place, for a game that is only measured. It counts its moves without keeping them, so it cannot go back or be saved. */
    public Match withoutMoves() {
        return new Match(new Start(ruleset(), seed(), startPosition(), wasDealt(), false), state, played, null, NOBODY);
    }

    /** Whether the game takes a text for a move, legal or not. A careless notation throws what it likes at one that is none. */
    public boolean reads(String text) {
        return rules().together(() -> {
            try {
                rules().parseMove(state, text);
                return true;
            } catch (RuntimeException noMove) {
                return false;
            }
        });
    }

    /** After each of the moves. An error says which of them was refused. */
    public Match playAll(List<String> moves) {
        return rules().together(() -> {
            Match match = this;
            for (String move : moves) {
                try {
                    match = match.play(move);
                } catch (BadInputException e) {
                    throw new BadInputException(Words.of("move.numbered", match.played + 1, move, e.reason()));
                }
            }
            return match;
        });
    }

    /** At another place in the same line, where this many moves have been played. */
    public Match goTo(int moves) {
        int target = Math.max(0, Math.min(length(), moves));
        if (target == played) {
            return this;
        }
        int kept = Math.min(target, length() - 1) / KEPT_EVERY * KEPT_EVERY;
        int from = kept <= played && played < target ? played : kept;
        return rules().together(() -> {
            Object reached = from == played ? state : Objects.requireNonNull(ply(kept + 1).before);
            for (Ply ply : plies(from, target)) {
                reached = rules().apply(reached, rules().parseMove(reached, ply.move()));
            }
            return new Match(start, reached, target, end, resigned);
        });
    }

    /** The move that redo would play. */
    public Object nextMove() {
        return rules().parseMove(state, ply(played + 1).move());
    }

    /** Without the moves that were taken back. */
    public Match withoutRedo() {
        return new Match(start, state, played, played == 0 ? null : ply(played), canRedo() ? NOBODY : resigned);
    }

    /** The move with a number from 1 to {@link #length}. */
    public Ply ply(int number) {
        return Objects.requireNonNull(end).back(number);
    }

    /** The moves after the first {@code from}, up to and including number {@code to}. */
    public List<Ply> plies(int from, int to) {
        List<Ply> plies = new ArrayList<>();
        for (Ply ply = to > from ? ply(to) : null; ply != null && ply.number() > from; ply = ply.previous) {
            plies.add(ply);
        }
        Collections.reverse(plies);
        return plies;
    }

    /** The moves that led to the present state. */
    public List<String> moves() {
        return plies(0, played).stream().map(Ply::move).toList();
    }

    public List<String> legalMoves() {
        return rules().together(() -> rules().moves(state).stream()
                .map(move -> rules().formatMove(state, move))
                .toList());
    }

    public String position() {
        return rules().formatPosition(state);
    }

    /** The state as a seat may know it. The dice that it gets say nothing about the game's own. For {@link #NOBODY} only what every seat can see is kept. */
    public Object disguised(int seat) {
        return disguised(state, seat);
    }

    /** The same for a state on the way to this one. */
    public Object disguised(Object shown, int seat) {
        Dice.Roller dice = sideDice().roller();
        if (seat != NOBODY) {
            return rules().disguise(shown, seat, dice.split());
        }
        Object common = shown;
        for (int each = 0; each < status.seats(); each++) {
            common = rules().disguise(common, each, dice.split());
        }
        return common;
    }

    /** Dice for whatever is decided beside the rules at this move. They repeat for the same seed. */
    public Dice sideDice() {
        return Dice.seeded(Dice.mix(Dice.mix(~seed()) + played));
    }

    public Ruleset ruleset() {
        return start.ruleset();
    }

    public GuardedRules rules() {
        return ruleset().guarded();
    }

    public long seed() {
        return start.seed();
    }

    public String startPosition() {
        return start.position();
    }

    /** Whether the game began as its seed deals it, and not from a given position. */
    public boolean wasDealt() {
        return start.dealt();
    }

    public Object state() {
        return state;
    }

    public Status status() {
        return status;
    }

    public int played() {
        return played;
    }

    /** The moves of the whole line, those taken back included. */
    public int length() {
        Ply last = end;
        return last == null ? 0 : last.number();
    }

    public boolean canRedo() {
        return played < length();
    }
}
