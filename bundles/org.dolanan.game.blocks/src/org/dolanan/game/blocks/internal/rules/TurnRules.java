package org.dolanan.game.blocks.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dolanan.api.language.WrittenRules;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.game.blocks.PlacedPiece;
import org.dolanan.game.blocks.Placement;
import org.dolanan.game.blocks.Polyomino;

/** The game without a clock: a move picks a turn and a column, and the piece drops straight. */
final class TurnRules extends CommonRules<Placement> {
    private static final Pattern MOVE = Pattern.compile("([0-3])@([1-9][0-9]?)");

    /** By the kind of the shape. */
    private final List<List<Placement>> placements;

    TurnRules(Setup setup, List<Text> ruleText) {
        super(setup, ruleText, WrittenRules.NONE);
        int kinds = setup.shapes().stream().mapToInt(Polyomino::kind).max().orElseThrow() + 1;
        placements = new ArrayList<>(Collections.nCopies(kinds, List.of()));
        setup.shapes()
                .forEach(shape -> placements.set(
                        shape.kind(), placements(shape, setup.empty().width())));
    }

    private TurnRules(TurnRules plain, WrittenRules written) {
        super(plain.setup, plain.describe(), written);
        placements = plain.placements;
    }

    @Override
    public TurnRules under(WrittenRules rules) {
        return new TurnRules(this, rules);
    }

    private static List<Placement> placements(Polyomino shape, int width) {
        List<Placement> all = new ArrayList<>();
        for (int turn = 0; turn < shape.distinctTurns(); turn++) {
            for (int column = 0; column + shape.width(turn) <= width; column++) {
                all.add(new Placement(turn, column));
            }
        }
        return List.copyOf(all);
    }

    @Override
    public List<Placement> moves(State state) {
        return state.isOver()
                ? List.of()
                : placements.get(state.inPlay().shape().kind());
    }

    @Override
    public boolean isLegal(State state, Placement move) {
        Polyomino shape = state.inPlay().shape();
        return !state.isOver()
                && move.turn() >= 0
                && move.turn() < shape.distinctTurns()
                && move.column() >= 0
                && move.column() <= state.well().width() - shape.width(move.turn());
    }

    @Override
    public State apply(State state, Placement move) {
        State dropped = dropped(state, move);
        return sticksOut(dropped) ? dropped.asLost() : dropped.locked(written);
    }

    private static boolean sticksOut(State dropped) {
        return dropped.inPlay().row() + dropped.inPlay().height()
                > dropped.well().height();
    }

    private static State dropped(State state, Placement move) {
        PlacedPiece above = new PlacedPiece(
                state.inPlay().shape(), move.turn(), move.column(), state.well().height());
        return state.with(FallingPiece.of(state.well().drop(above), false));
    }

    @Override
    public List<Step<State>> steps(State state, Placement move) {
        State dropped = dropped(state, move);
        if (sticksOut(dropped)) {
            return List.of(Step.of("overflow", dropped.asLost()).withCaption(MESSAGES.text("step.overflow")));
        }
        List<Locking.Moment> moments = new ArrayList<>();
        State after = new Locking(dropped, moments).finish(written);
        List<Step<State>> steps =
                new ArrayList<>(List.of(Step.of("drop", dropped).withSound(Sounds.DROP)));
        for (Locking.Moment moment : moments) {
            // The old piece is hidden while rows flash. After that it is part of the stack, and must not be drawn
            // again.
            State shown = moment.well().fullRows() == 0 ? after : dropped;
            steps.add(Step.of(moment.event(), shown.with(moment.well()))
                    .withCaption(moment.caption())
                    .withSound(moment.well().fullRows() == 0 ? "" : Sounds.CLEAR));
        }
        steps.add(Step.of("enter", after).lasting(100));
        return steps;
    }

    @Override
    public Optional<Refusal<State>> refusal(State state, Placement move) {
        if (state.isOver() || isLegal(state, move)) {
            return Optional.empty();
        }
        Polyomino shape = state.inPlay().shape();
        int last = state.well().width() - shape.width(move.turn()) + 1;
        return Optional.of(Refusal.because(MESSAGES.text("move.outside", shape, last)));
    }

    @Override
    public Text name(State state, Placement move) {
        return MESSAGES.text("move.name", state.inPlay().shape(), move.column() + 1, move.turn());
    }

    @Override
    public String formatMove(State state, Placement move) {
        return move.toString();
    }

    @Override
    public Placement parseMove(State state, String text) {
        Matcher parts = MOVE.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(MESSAGES.text("move.malformed", text));
        }
        int turn = Integer.parseInt(parts.group(1)) % state.inPlay().shape().distinctTurns();
        return new Placement(turn, Integer.parseInt(parts.group(2)) - 1);
    }

    @Override
    public Text summary(State state, Placement move) {
        return Text.join(
                "; ",
                steps(state, move).stream()
                        .map(Step::caption)
                        .filter(caption -> !caption.isEmpty())
                        .toList());
    }
}
