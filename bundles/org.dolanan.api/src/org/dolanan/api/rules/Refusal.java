package org.dolanan.api.rules;

import java.util.List;
import org.dolanan.api.text.Text;

/**
 * Why a move is not legal, and what to show when someone tries it.
 *
 * @param <S> a state
 */
public final class Refusal<S> {
    private final Text reason;
    private final List<Step<S>> steps;

    private Refusal(Text reason, List<Step<S>> steps) {
        this.reason = reason;
        this.steps = steps;
    }

    /** The reason is one sentence: "Pit 3 is empty." */
    public static <S> Refusal<S> because(Text reason) {
        return new Refusal<>(reason, List.of());
    }

    /** With steps that show the attempt and end on the unchanged state. */
    public Refusal<S> withSteps(List<Step<S>> newSteps) {
        return new Refusal<>(reason, List.copyOf(newSteps));
    }

    public Text reason() {
        return reason;
    }

    public List<Step<S>> steps() {
        return steps;
    }
}
