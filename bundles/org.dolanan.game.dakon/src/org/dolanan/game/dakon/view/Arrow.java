package org.dolanan.game.dakon.view;

import java.util.Optional;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Node;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.Moves;

/**
 * A way that a pit can be sown. Where the player has two to choose from, each is a button. On an upright board, read up
 * for right and down for left.
 */
public final class Arrow {
    private final int cell;
    private final int move;
    private final int heading;
    private final int side;
    private final Optional<Text> button;

    Arrow(int cell, int move, int heading, int side, Optional<Text> button) {
        this.cell = cell;
        this.move = move;
        this.heading = heading;
        this.side = side;
        this.button = button;
    }

    /** 1 if the seeds set off to the right, -1 if to the left. */
    public int heading() {
        return heading;
    }

    /** Where it goes beside its pit: -1 for the left button, 1 for the right one, and 0 for a lone arrow. */
    public int side() {
        return side;
    }

    public boolean isButton() {
        return button.isPresent();
    }

    public String key() {
        return "arrow:" + cell + (Moves.isBackwards(move) ? ":backwards" : ":forwards");
    }

    /** A renderer's art for the arrow, with its key and, for a button, its label and action. */
    public Node shownAs(Node art) {
        Node keyed = art.keyed(key());
        return button.map(label -> keyed.labelled(label).doing(Action.play(word())))
                .orElse(keyed);
    }

    int move() {
        return move;
    }

    String word() {
        return Moves.format(move);
    }
}
