package org.dolanan.core.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.rules.Input;

/** Gathers key events into the input of the next tick. */
final class Keypad {
    private final Map<String, Integer> down = new HashMap<>();
    private final List<Integer> presses = new ArrayList<>();

    /** A key that is already down is the system's key repeat, and is ignored. */
    void press(String key, int button) {
        if (down.put(key, button) == null) {
            presses.add(button);
        }
    }

    void release(String key) {
        down.remove(key);
    }

    void releaseAll() {
        down.clear();
        presses.clear();
    }

    Input take() {
        Input input = Input.none();
        for (int button : presses) {
            input = input.pressing(button);
        }
        for (int button : down.values()) {
            input = input.holding(button);
        }
        presses.clear();
        return input;
    }
}
