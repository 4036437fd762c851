package org.dolanan.game.fruitcrush.part;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.text.Text;

/**
 * What crushed fruit is worth. A {@link Part} for the option {@code scoring} makes it. A move's own lines are wave 1,
 * and each cascade is the next wave.
 */
public interface Scoring {
    /** The points for one straight line of three or more. An L, T or cross is two lines. */
    long line(int length, int wave);

    /** The points for the fruit, one or more, that special fruit cleared in a wave besides its lines. */
    default long blast(int fruit, int wave) {
        return 0;
    }

    /** The scoring in plain sentences, for the rule text of a variant with or without special fruit. */
    List<Text> describe(boolean specials);
}
