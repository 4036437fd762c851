package org.dolanan.game.popstar.part;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.text.Text;

/** What groups and the end of a board are worth. A {@link Part} for the option {@code scoring} makes it. */
public interface Scoring {
    /** The points for a group of two or more. */
    long group(int size);

    /** The bonus, or a penalty below zero, when no group is left, given how many stars of each colour remain. */
    default long boardEnd(List<Integer> leftByColour) {
        return 0;
    }

    /** The scoring in plain sentences, for the rule text. */
    List<Text> describe();
}
