package org.dolanan.game.popstar.internal.plan;

import java.util.stream.IntStream;

/**
 * Boards of one size as bits. A word holds a few whole columns, each with a clear guard bit on top, and is kept as four
 * planes: three for the digits of a colour's code, and one for the spared colour. One empty word ends the board.
 */
final class Packing {
    static final int PLANES = 4;
    /** The code of the spared colour. The others have 1 to 7, and a ninth has 9, so it is evaluated as if spared too. */
    static final int SPARED = 8;

    /** How many columns the words hold, which may be more than the board has. */
    final int columns;

    final int rows;
    final int stride;
    final int words;
    /** Where a word's last column starts. */
    final int last;

    final long floors;
    final long guards;
    final long cells;
    final long firstColumn;
    private final int perWord;

    Packing(int columns, int rows) {
        this.rows = rows;
        stride = rows + 1;
        perWord = Long.SIZE / stride;
        words = (columns + perWord - 1) / perWord;
        this.columns = words * perWord;
        last = (perWord - 1) * stride;
        floors = IntStream.range(0, perWord)
                .mapToLong(column -> 1L << column * stride)
                .sum();
        guards = floors << rows;
        cells = guards - floors;
        firstColumn = (1L << rows) - 1;
    }

    /** The code of a colour, where the spared one has rank 0. */
    static int codeOfRank(int rank) {
        return rank == 0 ? SPARED : rank < SPARED ? rank : rank + 1;
    }

    long[] blank() {
        return new long[(words + 1) * PLANES];
    }

    /** Packs cells that run up each column in turn, given each colour's code. */
    long[] pack(byte[] colours, int[] codes) {
        long[] board = blank();
        for (int cell = 0; cell < colours.length; cell++) {
            for (int plane = 0; plane < PLANES && colours[cell] >= 0; plane++) {
                board[word(cell) * PLANES + plane] |= (codes[colours[cell]] >> plane & 1) * bit(cell);
            }
        }
        return board;
    }

    /** The cells of a board that was packed with each colour's code one more than itself. */
    byte[] unpack(long[] board, int size) {
        byte[] colours = new byte[size];
        for (int cell = 0; cell < size; cell++) {
            colours[cell] = (byte) (code(board, word(cell), Long.numberOfTrailingZeros(bit(cell))) - 1);
        }
        return colours;
    }

    int word(int cell) {
        return cell / rows / perWord;
    }

    long bit(int cell) {
        return 1L << cell / rows % perWord * stride + cell % rows;
    }

    /** The cell of a bit's place, counted through all the words. */
    int cell(int place) {
        int within = place % Long.SIZE;
        return (place / Long.SIZE * perWord + within / stride) * rows + within % stride;
    }

    /** Writes a hash of each column from the left. That of an empty column is 0. */
    void hashColumns(long[] board, long[] hashes) {
        int column = 0;
        for (int at = 0; at < words * PLANES; at += PLANES) {
            for (int shift = 0; shift <= last; shift += stride) {
                long low = board[at] >>> shift & firstColumn | (board[at + 1] >>> shift & firstColumn) << 32;
                long high = board[at + 2] >>> shift & firstColumn | (board[at + 3] >>> shift & firstColumn) << 32;
                long hash = (low * 0x9E3779B97F4A7C15L + high) * 0xBF58476D1CE4E5B9L;
                hashes[column++] = hash ^ hash >>> 29;
            }
        }
    }

    static int code(long[] board, int word, int shift) {
        int at = word * PLANES;
        return (int) (board[at] >>> shift & 1
                | (board[at + 1] >>> shift & 1) << 1
                | (board[at + 2] >>> shift & 1) << 2
                | (board[at + 3] >>> shift & 1) << 3);
    }

    static long spared(long[] board, int word) {
        return board[word * PLANES + 3];
    }

    /** The stars of one code in a word. */
    static long stars(long[] board, int word, int code) {
        int at = word * PLANES;
        return (board[at] ^ (code & 1) - 1)
                & (board[at + 1] ^ (code >> 1 & 1) - 1)
                & (board[at + 2] ^ (code >> 2 & 1) - 1)
                & (board[at + 3] ^ (code >> 3) - 1);
    }

    /** What lies to the right of each cell, given the next word. */
    long rightOf(long bits, long next) {
        return bits >>> stride | (next & firstColumn) << last;
    }

    /** What lies to the left of each cell, given the word before. */
    long leftOf(long bits, long before) {
        return bits << stride & cells | before >>> last;
    }

    /** The floor bit of each column that has any bit. */
    long occupied(long bits) {
        return (bits + cells & guards) >>> rows;
    }

    /** The bits below each column's lowest, and all those of a column that has none. */
    long belowLowest(long bits) {
        return (bits | guards) - floors & ~bits & cells;
    }

    /** The bits of each column up to its highest. */
    long upToHighest(long bits) {
        long filled = bits;
        long within = cells & cells >>> 1;
        for (int distance = 1; distance < rows; distance *= 2) {
            filled |= filled >>> distance & within;
            within &= within >>> distance;
        }
        return filled;
    }

    /** All the cells of each column that has any bit. */
    long wholeColumns(long bits) {
        long held = occupied(bits);
        return (held << rows) - held;
    }

    /** How many words hold stars. */
    int usedWords(long[] board) {
        int used = words;
        while (used > 0 && stars(board, used - 1) == 0) {
            used--;
        }
        return used;
    }

    static long stars(long[] board, int word) {
        int at = word * PLANES;
        return board[at] | board[at + 1] | board[at + 2] | board[at + 3];
    }

    /** Writes the board that is left when a group is popped. */
    void pop(long[] board, long[] group, long[] into) {
        boolean gap = false;
        for (int word = 0; word < words; word++) {
            int at = word * PLANES;
            long ones = board[at];
            long twos = board[at + 1];
            long fours = board[at + 2];
            long spared = board[at + 3];
            long popped = group[word];
            long standing = popped & floors;
            while (popped != 0) {
                long kept = belowLowest(popped);
                long falling = cells ^ kept;
                ones = ones & kept | ones >>> 1 & falling;
                twos = twos & kept | twos >>> 1 & falling;
                fours = fours & kept | fours >>> 1 & falling;
                spared = spared & kept | spared >>> 1 & falling;
                popped = popped >>> 1 & falling;
            }
            into[at] = ones;
            into[at + 1] = twos;
            into[at + 2] = fours;
            into[at + 3] = spared;
            gap |= (standing & ~(ones | twos | fours | spared)) != 0;
        }
        if (gap) {
            close(into);
        }
    }

    /** Closes up the empty columns that have stars to their right. */
    private void close(long[] board) {
        int used = usedWords(board);
        for (int word = used - 1; word >= 0; word--) {
            int at = word * PLANES;
            long held = floors & stars(board, word);
            long gaps = (floors ^ held) & (word == used - 1 ? Long.highestOneBit(held) - 1 : -1);
            while (gaps != 0) {
                long gap = Long.highestOneBit(gaps);
                gaps ^= gap;
                long kept = gap - 1;
                for (int from = at; from < used * PLANES; from += PLANES) {
                    slide(board, from, kept);
                    slide(board, from + 1, kept);
                    slide(board, from + 2, kept);
                    slide(board, from + 3, kept);
                    kept = 0;
                }
            }
        }
    }

    private void slide(long[] board, int at, long kept) {
        board[at] = board[at] & kept | rightOf(board[at], board[at + PLANES]) & ~kept;
    }
}
