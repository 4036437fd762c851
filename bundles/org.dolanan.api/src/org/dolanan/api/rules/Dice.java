package org.dolanan.api.rules;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;
import org.jspecify.annotations.Nullable;

/**
 * Chance as an immutable value, kept in the state. The algorithm is SplitMix64 and is fixed for good, so a seed and a
 * list of moves give the same game on every machine and in every release.
 */
public final class Dice {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final Pattern TEXT = Pattern.compile("[0-9a-fA-F]{1,16}");

    private final long state;

    private Dice(long state) {
        this.state = state;
    }

    public static Dice seeded(long seed) {
        return new Dice(seed);
    }

    /**
     * Reads what {@link #toString} wrote.
     *
     * @throws BadInputException if the text is not one to sixteen hexadecimal digits
     */
    public static Dice parse(String text) {
        if (!TEXT.matcher(text).matches()) {
            throw new BadInputException(Messages.beside(Dice.class).text("dice.malformed", text));
        }
        return new Dice(Long.parseUnsignedLong(text, 16));
    }

    /** Scrambles 64 bits, one to one. It also serves for {@link Rules#key}. */
    public static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Starts rolling. These dice stay as they are; put {@link Roller#dice} in the next state. */
    public Roller roller() {
        return new Roller(state);
    }

    /** Sixteen hexadecimal digits, for position text. */
    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(state);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dice dice && state == dice.state;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(state);
    }

    /** A run of rolls within one call. It is mutable, so never keep one in a state. */
    public static final class Roller {
        private static final long[] RECIPROCALS = LongStream.range(0, 64)
                .map(bound -> Long.divideUnsigned(-1, Math.max(1, bound)))
                .toArray();

        private long state;

        private Roller(long state) {
            this.state = state;
        }

        /** The next 64 bits. */
        public long next() {
            state += GAMMA;
            return mix(state);
        }

        /** A number from 0 to {@code bound - 1}: the top 63 bits modulo the bound, so any bias is under 2^-32. */
        public int below(int bound) {
            if (bound < 1) {
                throw new IllegalArgumentException("A die needs a side, not " + bound);
            }
            long bits = next() >>> 1;
            if (bound >= RECIPROCALS.length) {
                return (int) (bits % bound);
            }
            // The same remainder without a division, which costs as much as a fast game's move. The quotient is at most
            // one short.
            long reciprocal = RECIPROCALS[bound];
            long rest = bits - (Math.multiplyHigh(bits, reciprocal) + (reciprocal >> 63 & bits)) * bound;
            return (int) (rest >= bound ? rest - bound : rest);
        }

        /** One element of a list that is not empty. */
        public <T> T pick(List<T> from) {
            return from.get(below(from.size()));
        }

        /** Puts the values in a uniformly random order (Fisher-Yates, from the end). */
        public void shuffle(int[] values) {
            for (int i = values.length - 1; i > 0; i--) {
                int j = below(i + 1);
                int held = values[i];
                values[i] = values[j];
                values[j] = held;
            }
        }

        /** Dice of their own, unrelated to this run's later rolls. */
        public Dice split() {
            return new Dice(next());
        }

        /** The dice that go on from here. */
        public Dice dice() {
            return new Dice(state);
        }
    }
}
