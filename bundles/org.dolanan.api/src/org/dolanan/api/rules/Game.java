package org.dolanan.api.rules;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.OptionConflictException;
import org.dolanan.api.option.Settings;

/**
 * A family of rules. It is contributed with the {@code game} element of {@code org.dolanan.api.rules}, and needs a
 * public constructor without arguments.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface Game<S, M> {
    /** What a variant file can set. Keys and defaults are permanent, because records and score tables rely on them. */
    default List<Option<?>> options() {
        return List.of();
    }

    /**
     * The rules for one set of option values.
     *
     * @throws OptionConflictException if the values contradict each other
     */
    Rules<S, M> rules(Settings settings);
}
