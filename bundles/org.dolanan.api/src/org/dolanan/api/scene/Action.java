package org.dolanan.api.scene;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a node does when it is clicked, dragged or chosen by keyboard. Moves are given in the game's notation, so that a
 * scene holds no object of the plug-in. They need not be legal: the host then shows the rules' refusal.
 */
public final class Action {
    /**
     * The {@linkplain #ask request} to choose who sits in each seat.
     *
     * @since 1.1
     */
    public static final String PLAYERS = "players";

    /**
     * The request to choose a photo for the renderer's picture preference.
     *
     * @since 1.1
     */
    public static final String PHOTO = "photo";

    private final List<String> moves;
    private final Map<String, String> targets;
    private final String request;

    private Action(List<String> moves, Map<String, String> targets, String request) {
        this.moves = moves;
        this.targets = targets;
        this.request = request;
    }

    /**
     * Asks the host for something other than a move: {@link #PLAYERS} or {@link #PHOTO}. Draw such a node only where
     * {@link View#grants} says so.
     *
     * @since 1.1
     */
    public static Action ask(String request) {
        return new Action(List.of(), Map.of(), request);
    }

    /** Plays one move. */
    public static Action play(String move) {
        return play(List.of(move));
    }

    /** Plays moves one after another, as one gesture. */
    public static Action play(List<String> moves) {
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("There is no move to play");
        }
        return new Action(List.copyOf(moves), Map.of(), "");
    }

    /** Selects the node, or clears the selection if it was selected. */
    public static Action select() {
        return new Action(List.of(), Map.of(), "");
    }

    /** Selects the node. Choosing one of the target keys next, or dragging the node to one, plays that key's move. */
    public static Action moveTo(Map<String, String> movesByTargetKey) {
        return new Action(List.of(), Map.copyOf(movesByTargetKey), "");
    }

    /** The moves to play at once; none if the action selects. */
    public List<String> moves() {
        return moves;
    }

    public Map<String, String> targets() {
        return targets;
    }

    /**
     * What it asks of the host, or the empty string.
     *
     * @since 1.1
     */
    public String request() {
        return request;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action action
                && moves.equals(action.moves)
                && targets.equals(action.targets)
                && request.equals(action.request);
    }

    @Override
    public int hashCode() {
        return (moves.hashCode() * 31 + targets.hashCode()) * 31 + request.hashCode();
    }
}
