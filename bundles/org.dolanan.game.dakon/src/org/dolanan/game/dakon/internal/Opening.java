package org.dolanan.game.dakon.internal;

/** The simultaneous opening: two hands drop seeds in lockstep, and wait whenever one has to choose. */
final class Opening {
    private final Sower sower;
    private final Choices choices;
    private final Ending ending;

    Opening(Sower sower, Choices choices, Ending ending) {
        this.sower = sower;
        this.choices = choices;
        this.ending = ending;
    }

    State play(State state, int pit, Witness witness) {
        Table table = Table.from(state, witness);
        Hands held = state.hands();
        if (isSecretChoice(state)) {
            witness.noticed(table, Witness.Notice.SECRET, 1);
            return table.awaiting(1, choices.legal(table, 1, true), held.withSecret(pit));
        }
        Hand[] hands = {new Hand(0, held.first()), new Hand(1, held.second())};
        if (held.secret() > 0) {
            sower.begin(table, hands[0], held.secret());
        }
        sower.begin(table, hands[state.turn()], pit);
        return race(state, table, hands);
    }

    /** Whether both have to choose, so that the first choice stays hidden until the second is made. */
    static boolean isSecretChoice(State state) {
        return state.isOpening() && state.turn() == 0 && state.hands().second().phase() == Hand.Phase.CHOOSING;
    }

    private State race(State before, Table table, Hand[] hands) {
        int stoppedFirst = before.hands().stoppedFirst();
        while (hands[0].phase != Hand.Phase.STOPPED || hands[1].phase != Hand.Phase.STOPPED) {
            for (Hand hand : hands) {
                if (hand.phase == Hand.Phase.SOWING) {
                    table.mover = hand.seat;
                    sower.drop(table, hand);
                }
            }
            for (Hand hand : hands) {
                if (hand.phase == Hand.Phase.CHOOSING && choices.legal(table, hand.seat, true) == 0) {
                    hand.phase = Hand.Phase.STOPPED;
                }
                if (hand.phase == Hand.Phase.STOPPED && stoppedFirst < 0) {
                    stoppedFirst = hand.seat;
                }
            }
            for (Hand hand : hands) {
                if (hand.phase == Hand.Phase.CHOOSING) {
                    table.witness.noticed(table, Witness.Notice.EXTRA_TURN, hand.seat + 1);
                    Hands waiting = new Hands(hands[0].grip(), hands[1].grip(), true, 0, stoppedFirst);
                    return table.awaiting(hand.seat, choices.legal(table, hand.seat, true), waiting);
                }
            }
        }
        return ending.conclude(before, table, stoppedFirst, 0);
    }
}
