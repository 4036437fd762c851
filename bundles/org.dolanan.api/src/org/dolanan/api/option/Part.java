package org.dolanan.api.option;

import java.util.List;

/**
 * Makes one swappable piece of a game's rules, such as a Dakon capture. It is contributed with the {@code part} element
 * of {@code org.dolanan.api.rules}, and needs a public constructor without arguments.
 *
 * @param <P> the interface that the game exports for this sort of part
 */
public interface Part<P> {
    /** Its own options, set in a variant file as {@code { use = "id", key = value }}. */
    default List<Option<?>> options() {
        return List.of();
    }

    /**
     * The piece for these settings. It must be immutable, because many threads share it.
     *
     * @throws OptionConflictException if the settings contradict each other
     */
    P create(Settings settings);
}
