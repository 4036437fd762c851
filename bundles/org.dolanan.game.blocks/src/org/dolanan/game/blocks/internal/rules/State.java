package org.dolanan.game.blocks.internal.rules;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Dice;
import org.dolanan.game.blocks.Landing;
import org.dolanan.game.blocks.Piece;
import org.dolanan.game.blocks.Position;
import org.dolanan.game.blocks.Shape;
import org.dolanan.game.blocks.Well;

/** Everything that decides how a game goes on. It is immutable. */
public final class State implements Position {
    final Setup setup;
    final Fall fall;
    final Supply supply;
    final Tally tally;
    final Clock clock;
    final boolean lost;
    private final Well well;
    private final Optional<Shape> held;
    private final Optional<Landing> landing;

    State(
            Setup setup,
            Well well,
            Fall fall,
            Supply supply,
            Optional<Shape> held,
            Tally tally,
            Clock clock,
            Optional<Landing> landing,
            boolean lost) {
        this.setup = setup;
        this.well = well;
        this.fall = fall;
        this.supply = supply;
        this.held = held;
        this.tally = tally;
        this.clock = clock;
        this.landing = landing;
        this.lost = lost;
    }

    static State start(Setup setup, Dice dice) {
        Supply.Taken first = new Supply(List.of(), List.of(), dice).take(setup);
        Fall fall = Fall.of(setup.enter(first.shape()), false);
        return new State(
                setup,
                setup.empty(),
                fall,
                first.rest(),
                Optional.empty(),
                Tally.NOTHING,
                Clock.START,
                Optional.empty(),
                false);
    }

    State with(Well newWell) {
        return new State(setup, newWell, fall, supply, held, tally, clock, landing, lost);
    }

    State with(Fall newFall) {
        return new State(setup, well, newFall, supply, held, tally, clock, landing, lost);
    }

    State with(Supply newSupply) {
        return new State(setup, well, fall, newSupply, held, tally, clock, landing, lost);
    }

    State with(Tally newTally) {
        return new State(setup, well, fall, supply, held, newTally, clock, landing, lost);
    }

    State with(Clock newClock) {
        return new State(setup, well, fall, supply, held, tally, newClock, landing, lost);
    }

    State asLost() {
        return new State(setup, well, fall, supply, held, tally, clock, landing, true);
    }

    /** After the piece has locked where it is, its rows have gone, and the next piece has entered. */
    State locked() {
        Landing.Spin spin = setup.scoring().spins() ? fall.spin(well) : Landing.Spin.NONE;
        Well filled = well.with(piece());
        long full = filled.fullRows();
        Tally scored = setup.scoring().after(tally, Long.bitCount(full), spin);
        Landing done = new Landing(piece(), full, spin, scored.score() - tally.score(), clock.ticks());
        Supply.Taken next = supply.take(setup);
        Well cleared = filled.cleared();
        Piece piece = setup.enter(next.shape());
        boolean stuck = setup.realTime() && !cleared.fits(piece);
        return new State(
                setup, cleared, Fall.of(piece, false), next.rest(), held, scored, clock, Optional.of(done), stuck);
    }

    /** After the piece has changed places with the one on hold, or with the next. */
    State swapped() {
        Supply.Taken next = held.isPresent() ? new Supply.Taken(held.get(), supply) : supply.take(setup);
        Piece piece = setup.enter(next.shape());
        Optional<Shape> kept = Optional.of(piece().shape());
        return new State(
                setup, well, Fall.of(piece, true), next.rest(), kept, tally, clock, landing, !well.fits(piece));
    }

    @Override
    public Well well() {
        return well;
    }

    @Override
    public Piece piece() {
        return fall.piece();
    }

    @Override
    public List<Shape> previews() {
        return supply.queue().subList(0, setup.previews());
    }

    @Override
    public boolean hasHold() {
        return setup.controls().contains(Control.HOLD);
    }

    @Override
    public Optional<Shape> held() {
        return held;
    }

    @Override
    public boolean mayHold() {
        return hasHold() && !fall.swapped();
    }

    @Override
    public long score() {
        return tally.score();
    }

    @Override
    public long rows() {
        return tally.rows();
    }

    @Override
    public int goal() {
        return setup.scoring().goal();
    }

    @Override
    public int level() {
        return setup.scoring().level(tally);
    }

    @Override
    public long pieces() {
        return tally.pieces();
    }

    @Override
    public long ticks() {
        return clock.ticks();
    }

    @Override
    public Optional<Landing> landing() {
        return landing;
    }

    @Override
    public boolean isOver() {
        return lost || setup.scoring().isWon(tally);
    }
}
