package org.dolanan.core.session;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.dolanan.api.rules.Input;
import org.dolanan.core.match.Match;

/** The moves of a person in a real-time game: the key events since the last tick. */
public final class HeldKeys implements MoveSource {
    private final Map<String, Integer> down = new HashMap<>();
    private Input pressed = Input.none();

    /** A key that is already down is the system's key repeat, and is ignored. */
    public void press(String key, int button) {
        if (down.put(key, button) == null) {
            pressed = pressed.pressing(button);
        }
    }

    public void release(String key) {
        down.remove(key);
    }

    /** Keys that are still down stay held. */
    public void forgetPresses() {
        pressed = Input.none();
    }

    public void releaseAll() {
        down.clear();
        pressed = Input.none();
    }

    @Override
    public void ask(Match match, Consumer<Object> reply) {
        Input input = pressed;
        for (int button : down.values()) {
            input = input.holding(button);
        }
        pressed = Input.none();
        reply.accept(input);
    }
}
