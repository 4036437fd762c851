package org.example.pig;

import org.dolanan.api.rules.Dice;

/** A state of Pig: both banked scores, the seat to move, the points at stake, and the last face (0 for none). */
public record Table(int first, int second, int turn, int pot, int face, Dice dice) {
    int score(int seat) {
        return seat == 0 ? first : second;
    }

    Table rolled() {
        Dice.Roller roller = dice.roller();
        int rolled = 1 + roller.below(6);
        return rolled == 1
                ? new Table(first, second, 1 - turn, 0, rolled, roller.dice())
                : new Table(first, second, turn, pot + rolled, rolled, roller.dice());
    }

    Table held() {
        return turn == 0
                ? new Table(first + pot, second, 1, 0, 0, dice)
                : new Table(first, second + pot, 0, 0, 0, dice);
    }
}
