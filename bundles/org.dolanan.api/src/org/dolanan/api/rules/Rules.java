package org.dolanan.api.rules;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.language.WrittenRules;
import org.dolanan.api.text.Text;
import org.jspecify.annotations.NonNull;

/**
 * How one variant is played.
 *
 * <p>Rules, states and moves are immutable, and every method is a pure function that any thread may call: undo, replay
 * and search depend on it. Moves need {@code equals}. Seats count from 0.
 *
 * @param <S> a state: everything that decides how the game goes on, its {@link Dice} included
 * @param <M> a move: one choice by one player
 */
public interface Rules<S, M> {
    /** The first state. The same dice always give the same state. */
    S start(Dice dice);

    /** Whose turn it is, or the result; and the scores. */
    Status status(@NonNull S state);

    /** The legal moves, in a fixed order. The list is empty exactly when the game is over. */
    List<M> moves(@NonNull S state);

    /** The state after a legal move. */
    S apply(@NonNull S state, @NonNull M move);

    Notation<S, M> notation();

    /** What generic code may assume. The default is two players, no chance, and an end to every game. */
    default Traits traits() {
        return Traits.players(2);
    }

    /** Whether {@link #moves} holds this move. Override it where that list is slow to make. */
    default boolean isLegal(@NonNull S state, @NonNull M move) {
        return moves(state).contains(move);
    }

    /**
     * What a legal move does, as pictures. The last step's state is the one that {@link #apply} gives. The host asks
     * only when someone is looking, so recording steps must cost {@code apply} nothing.
     */
    default List<Step<S>> steps(@NonNull S state, @NonNull M move) {
        return List.of(Step.of("move", apply(state, move)));
    }

    /** Why a move that was read or tried is not legal. Without an answer the host says only that it is not. */
    default Optional<Refusal<S>> refusal(@NonNull S state, @NonNull M move) {
        return Optional.empty();
    }

    /** A legal move as the move list names it: "pit 4". */
    default Text name(@NonNull S state, @NonNull M move) {
        return Text.literal(notation().formatMove(state, move));
    }

    /** What a legal move captures or scores, in one short line. The default is the last caption of its steps. */
    default Text summary(@NonNull S state, @NonNull M move) {
        return steps(state, move).stream()
                .map(Step::caption)
                .filter(caption -> !caption.isEmpty())
                .reduce(Text.empty(), (earlier, later) -> later);
    }

    /**
     * The state as a seat may know it: all that the seat can see is kept, and the dice and others' hidden choices are
     * drawn again from the given dice. Computer players and renderers get only such states, so none sees the future.
     * A game with chance or secrets must override this.
     */
    default S disguise(@NonNull S state, int seat, Dice dice) {
        return state;
    }

    /** Whether the move that led to this state is still a secret. The host then keeps it out of the move list. */
    default boolean hidesLastMove(@NonNull S state) {
        return false;
    }

    /** How good an unfinished state is for a seat, in units of score. The default is its lead over the best rival. */
    default double evaluate(@NonNull S state, int seat) {
        return status(state).margin(seat);
    }

    /** Limits on seat 0's final margin from this state, for games that the margin decides. */
    default Bounds bounds(@NonNull S state) {
        return Bounds.unknown();
    }

    /** A hash of the position without its history, for search tables. The default hashes the position text. */
    default long key(@NonNull S state) {
        long hash = 0;
        for (char letter : notation().formatPosition(state).toCharArray()) {
            hash = Dice.mix(hash + letter);
        }
        return hash;
    }

    /**
     * The rules in plain words, one rule to a text, made from the same option values that play uses. The host marks
     * each text that the parent variant does not have. Without any, it lists the options.
     */
    default List<Text> describe() {
        return List.of();
    }

    /** For the checker: which invariant a move broke, such as "seeds are conserved", if any. */
    default Optional<Text> violation(@NonNull S before, @NonNull S after) {
        return Optional.empty();
    }

    /**
     * What is known about how these exact rules play, such as a forced win. It follows {@link #describe} in the rule text,
     * unless the variant has a start position, house rules or written rules, which could make it untrue.
     *
     * @since 1.1
     */
    default List<Text> findings() {
        return List.of();
    }

    /**
     * The same rules, reporting their events to a variant's written rules. The host asks anew for each call that it makes,
     * so this should only copy a few fields.
     *
     * @since 1.1
     */
    default Rules<S, M> under(WrittenRules written) {
        return this;
    }

    /**
     * A way to set up a position by clicking. Without one, people reach a position by playing to it.
     *
     * @since 1.1
     */
    default Optional<PositionEditor<S>> editor() {
        return Optional.empty();
    }

    /**
     * What a computer player can learn to judge positions by, beyond {@link #evaluate}.
     *
     * @since 1.1
     */
    default Optional<PositionFeatures<S>> features() {
        return Optional.empty();
    }

    /**
     * Whether the game may go on differently from this state than from another with the same {@link #key}, as under a rule
     * about repetition. A proof then does not take one for the other.
     *
     * @since 1.1
     */
    default boolean hasHistory(@NonNull S state) {
        return false;
    }

    /**
     * How likely a legal move is to be the best, without playing it. Searches try the higher first, which changes how soon
     * they finish and not what they prove. They ask for every move, so it must be quick.
     *
     * @since 1.1
     */
    default int promise(@NonNull S state, @NonNull M move) {
        return 0;
    }
}
