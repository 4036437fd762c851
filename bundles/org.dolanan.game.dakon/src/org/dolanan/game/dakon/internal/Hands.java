package org.dolanan.game.dakon.internal;

/**
 * Both hands: during a simultaneous opening, or in a picture of any move.
 *
 * @param secret the pit that seat 0 has chosen unseen, or 0
 * @param stoppedFirst the seat whose hand stopped first, or -1
 */
record Hands(Hand.Grip first, Hand.Grip second, boolean opening, int secret, int stoppedFirst) {
    private static final Hand.Grip IDLE = Hand.Grip.resting(Hand.Phase.CHOOSING, 0);

    static final Hands AT_REST = new Hands(IDLE, IDLE, false, 0, -1);
    static final Hands READY = new Hands(IDLE, IDLE, true, 0, -1);

    Hand.Grip of(int seat) {
        return seat == 0 ? first : second;
    }

    Hands with(int seat, Hand.Grip grip) {
        return new Hands(seat == 0 ? grip : first, seat == 0 ? second : grip, opening, secret, stoppedFirst);
    }

    Hands withSecret(int pit) {
        return new Hands(first, second, opening, pit, stoppedFirst);
    }
}
