package org.dolanan.api.rules;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;
import org.jspecify.annotations.Nullable;

/**
 * One tick's input: the buttons that are down, and those that went down since the last tick, in order. A tap shorter
 * than a tick is pressed without being held. The system's own key repeat never counts as a press.
 */
public final class Input {
    private static final Input NONE = new Input(0, List.of());

    private final int held;
    private final List<Integer> presses;

    private Input(int held, List<Integer> presses) {
        this.held = held;
        this.presses = presses;
    }

    public static Input none() {
        return NONE;
    }

    /** With one more button down. */
    public Input holding(int button) {
        return new Input(held | 1 << button, presses);
    }

    /** With one more press, after the others. */
    public Input pressing(int button) {
        List<Integer> more = new ArrayList<>(presses);
        more.add(button);
        return new Input(held, List.copyOf(more));
    }

    public boolean isHeld(int button) {
        return (held & 1 << button) != 0;
    }

    public List<Integer> presses() {
        return presses;
    }

    /** The move's text: {@code .} for nothing, else {@code +ID} for each press and then {@code =ID} for each hold. */
    public String format(List<Button> buttons) {
        StringBuilder text = new StringBuilder();
        presses.forEach(button -> text.append('+').append(buttons.get(button).id()));
        for (int button = 0; button < buttons.size(); button++) {
            if (isHeld(button)) {
                text.append('=').append(buttons.get(button).id());
            }
        }
        return text.isEmpty() ? "." : text.toString();
    }

    /**
     * Reads what {@link #format} wrote.
     *
     * @throws BadInputException if the text is not an input for these buttons
     */
    public static Input parse(String text, List<Button> buttons) {
        if (text.equals(".")) {
            return NONE;
        }
        List<String> ids = buttons.stream().map(Button::id).toList();
        int held = 0;
        List<Integer> presses = new ArrayList<>();
        for (String word : text.split("(?=[+=])")) {
            int button = word.startsWith("+") || word.startsWith("=") ? ids.indexOf(word.substring(1)) : -1;
            if (button < 0) {
                throw new BadInputException(
                        Messages.beside(Input.class).text("input.malformed", text, String.join(", ", ids)));
            }
            if (word.startsWith("+")) {
                presses.add(button);
            } else {
                held |= 1 << button;
            }
        }
        return new Input(held, List.copyOf(presses));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Input input && held == input.held && presses.equals(input.presses);
    }

    @Override
    public int hashCode() {
        return held * 31 + presses.hashCode();
    }
}
