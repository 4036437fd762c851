package org.dolanan.game.blocks.internal.rules;

import java.util.List;
import org.dolanan.api.language.WrittenRules;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Input;
import org.dolanan.api.rules.RealTimeRules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.text.Text;

/** The game in real time. */
public final class ClockRules extends CommonRules<Input> implements RealTimeRules<State> {
    private final List<Button> buttons;

    ClockRules(Setup setup, List<Text> ruleText) {
        super(setup, ruleText, WrittenRules.NONE);
        buttons = setup.controls().stream().map(Control::button).toList();
    }

    private ClockRules(ClockRules plain, WrittenRules written) {
        super(plain.setup, plain.describe(), written);
        buttons = plain.buttons;
    }

    @Override
    public ClockRules under(WrittenRules rules) {
        return new ClockRules(this, rules);
    }

    @Override
    public int ticksPerSecond() {
        return Timing.TICKS_PER_SECOND;
    }

    @Override
    public List<Button> buttons() {
        return buttons;
    }

    /** The controls, in the order of their buttons. */
    public List<Control> controls() {
        return setup.controls();
    }

    /** How many whole ticks the piece takes to fall a row. */
    public long ticksPerRow(State state) {
        return Timing.ROW / setup.timing().gravity(state.level(), false);
    }

    @Override
    public State apply(State state, Input input) {
        return Tick.after(state, input, written);
    }

    @Override
    public List<String> sounds(State before, State after) {
        if (after.pieces() > before.pieces()) {
            return after.rows() > before.rows() ? List.of(Sounds.DROP, Sounds.CLEAR) : List.of(Sounds.DROP);
        }
        if (before.mayHold() && !after.mayHold()) {
            return List.of(Sounds.SLIDE);
        }
        return after.inPlay().turn() == before.inPlay().turn() ? List.of() : List.of(Sounds.TURN);
    }

    @Override
    public String formatMove(State state, Input input) {
        return input.format(buttons);
    }

    @Override
    public Input parseMove(State state, String text) {
        return Input.parse(text, buttons);
    }
}
