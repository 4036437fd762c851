package org.dolanan.addon.connectfour.internal;

import static org.dolanan.addon.connectfour.internal.ConnectFour.MESSAGES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Text;

/** The rules on one grid. The winner scores 1. */
final class DropRules implements Rules<Rack, Integer> {
    /** The evaluation that counts as half a win. */
    private static final double HALF_WIN = 60;

    private static final List<Status> TURNS = List.of(Status.turn(0, 0, 0), Status.turn(1, 0, 0));
    private static final Status DRAWN = Status.ended(0, 0).because(MESSAGES.text("end.full"));

    private final Grid grid;
    private final List<Status> wins;

    DropRules(Grid grid) {
        this.grid = grid;
        Text reason = MESSAGES.text("end.line", grid.line);
        wins = List.of(Status.won(0, 1, 0).because(reason), Status.won(1, 0, 1).because(reason));
    }

    @Override
    public Rack start(Dice dice) {
        return Rack.empty(grid);
    }

    @Override
    public Traits traits() {
        return Traits.players(2).withMetrics(Metric.FEWEST_MOVES);
    }

    @Override
    public Status status(Rack rack) {
        if (!rack.isOver()) {
            return TURNS.get(rack.turn());
        }
        return rack.winner() == Rack.NOBODY ? DRAWN : wins.get(rack.winner());
    }

    @Override
    public List<Integer> moves(Rack rack) {
        List<Integer> open = new ArrayList<>(grid.columns);
        for (int column = 0; column < grid.columns; column++) {
            if (isLegal(rack, column)) {
                open.add(column);
            }
        }
        return open;
    }

    /** A disc near the middle lies on the most lines. */
    @Override
    public int promise(Rack rack, Integer column) {
        return -Math.abs(2 * column + 1 - grid.columns);
    }

    @Override
    public boolean isLegal(Rack rack, Integer column) {
        return !rack.isOver()
                && column >= 0
                && column < grid.columns
                && rack.seatAt(column, grid.rows - 1) == Rack.NOBODY;
    }

    @Override
    public Rack apply(Rack rack, Integer column) {
        return rack.with(grid.cell(column, rack.height(column)), rack.turn());
    }

    @Override
    public List<Step<Rack>> steps(Rack rack, Integer column) {
        int row = rack.height(column);
        Rack after = apply(rack, column);
        Step<Rack> drop = Step.of("drop", after)
                .withCaption(MESSAGES.text("step.drop", row + 1))
                .withMotions(List.of(Motion.fall(NodeKeys.mouth(column), NodeKeys.disc(column, row))))
                .through(List.of(NodeKeys.mouth(column), NodeKeys.landing(column)))
                .withSound(Sounds.DROP)
                .lasting((int) (190 * Math.sqrt(grid.rows - row)));
        if (after.winner() == Rack.NOBODY) {
            return List.of(drop);
        }
        return List.of(
                drop,
                Step.of("line", after)
                        .withCaption(MESSAGES.text("step.line", grid.line))
                        .withSound(Sounds.CLEAR)
                        .lasting(1100));
    }

    @Override
    public Optional<Refusal<Rack>> refusal(Rack rack, Integer column) {
        if (isLegal(rack, column)) {
            return Optional.empty();
        }
        return Optional.of(Refusal.because(MESSAGES.text(rack.isOver() ? "refusal.over" : "refusal.full", column + 1)));
    }

    @Override
    public Text name(Rack rack, Integer column) {
        return MESSAGES.text("move", column + 1);
    }

    /** Always short of 1, the margin of a win. */
    @Override
    public double evaluate(Rack rack, int seat) {
        double evaluation = seat == 0 ? rack.evaluation() : -rack.evaluation();
        return evaluation / (Math.abs(evaluation) + HALF_WIN);
    }

    @Override
    public long key(Rack rack) {
        return rack.key();
    }

    @Override
    public Notation<Rack, Integer> notation() {
        return new RackText(grid);
    }

    @Override
    public List<Text> describe() {
        return List.of(
                MESSAGES.text("rule.rack", grid.columns, grid.rows),
                MESSAGES.text("rule.drop"),
                MESSAGES.text("rule.line", grid.line),
                MESSAGES.text("rule.full"));
    }
}
