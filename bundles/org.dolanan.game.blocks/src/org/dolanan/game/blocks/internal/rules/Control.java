package org.dolanan.game.blocks.internal.rules;

import java.util.Locale;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.text.Messages;

/** What the player can do in real time. */
public enum Control {
    LEFT(Keys.LEFT),
    RIGHT(Keys.RIGHT),
    TURN_RIGHT(Keys.UP, "X"),
    TURN_LEFT("Z"),
    SOFT_DROP(Keys.DOWN),
    HARD_DROP(Keys.SPACE),
    HOLD("C", Keys.SHIFT),
    TURN_OVER("A");

    private final Button button;

    Control(String... keys) {
        String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
        button = Button.of(id, Messages.beside(Control.class).text("button." + id), keys);
    }

    Button button() {
        return button;
    }
}
