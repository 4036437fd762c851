package org.dolanan.api.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.NonNull;

/**
 * Rules for one player against the clock. A move is one tick's {@link Input}, so the game records and replays like any
 * other. The host owns the clock, the key bindings and pause; it offers no undo and asks for no steps.
 *
 * @param <S> a state
 */
public interface RealTimeRules<S> extends Rules<S, Input> {
    int ticksPerSecond();

    /** At most 30 buttons. An input refers to them by their place in this list. */
    List<Button> buttons();

    /** A sample for random play, since any input is legal: nothing, or a tap of one button. */
    @Override
    default List<Input> moves(@NonNull S state) {
        if (status(state).isOver()) {
            return List.of();
        }
        List<Input> inputs = new ArrayList<>();
        inputs.add(Input.none());
        for (int button = 0; button < buttons().size(); button++) {
            inputs.add(Input.none().pressing(button));
        }
        return inputs;
    }

    @Override
    default boolean isLegal(@NonNull S state, Input move) {
        return !status(state).isOver();
    }

    /**
     * The {@link Sounds} of one tick, given the states around it.
     *
     * @since 1.1
     */
    default List<String> sounds(@NonNull S before, @NonNull S after) {
        return List.of();
    }
}
