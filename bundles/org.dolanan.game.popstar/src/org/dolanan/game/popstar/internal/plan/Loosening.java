package org.dolanan.game.popstar.internal.plan;

/** Pops many groups of a board at once, and counts what is left. It is a cheap way to look several moves ahead. */
final class Loosening {
    final long[] board;
    /** By word, the others of the loosened board that have a neighbour of their colour. */
    private final long[] poppable;

    int lone;
    int pieces;
    int piecesSpared;
    int stretchesSpared;

    private final Packing packing;
    private final Groups sparedGroups;
    /** How many words of the loosened board hold stars. */
    private int words;
    /** Whether only the spared colour has groups there. */
    private boolean settled;

    Loosening(Packing packing) {
        this.packing = packing;
        board = packing.blank();
        poppable = new long[packing.words];
        sparedGroups = new Groups(packing);
    }

    /** Pops all the groups that are left but the spared colour's, and says whether there were any. */
    boolean again() {
        if (settled) {
            return false;
        }
        pop(board, poppable);
        return true;
    }

    void pop(long[] from, long[] popped) {
        packing.pop(from, popped, board);
        lone = pieces = piecesSpared = stretchesSpared = 0;
        long right = 0;
        long anyPoppable = 0;
        words = packing.usedWords(board);
        for (int word = words; word < packing.words; word++) {
            poppable[word] = 0;
        }
        for (int word = 0; word < words; word++) {
            int at = word * Packing.PLANES;
            long a = board[at];
            long b = board[at + 1];
            long c = board[at + 2];
            long spared = board[at + 3];
            long others = (a | b | c) & ~spared;
            long up = others & ~(a ^ a >>> 1 | b ^ b >>> 1 | c ^ c >>> 1);
            long before = right;
            right = others
                    & ~(a ^ packing.rightOf(a, board[at + 4])
                            | b ^ packing.rightOf(b, board[at + 5])
                            | c ^ packing.rightOf(c, board[at + 6]));
            long linked = up | up << 1 | right | packing.leftOf(right, before);
            long nextSpared = packing.rightOf(spared, board[at + 7]);
            long rightSpared = spared & nextSpared;
            poppable[word] = others & linked;
            anyPoppable |= others & linked;
            lone += Long.bitCount(others & ~linked);
            pieces += Long.bitCount(others & ~up) - Long.bitCount(right & ~(up & right >>> 1));
            piecesSpared += Long.bitCount(spared & ~(spared >>> 1)) - Long.bitCount(rightSpared & ~(rightSpared >>> 1));
            stretchesSpared += Long.bitCount(packing.occupied(spared) & ~packing.occupied(nextSpared));
            sparedGroups.up[word] = spared & spared >>> 1;
            sparedGroups.right[word] = rightSpared;
        }
        settled = anyPoppable == 0;
    }

    /** What the spared colour's groups would score. */
    long sparedPoints(long[] points) {
        sparedGroups.forget();
        long sum = 0;
        for (int word = 0; word < words; word++) {
            long starts = sparedGroups.up[word] | sparedGroups.right[word];
            for (starts &= ~sparedGroups.found[word]; starts != 0; starts &= ~sparedGroups.found[word]) {
                sum += points[sparedGroups.flood(word, starts & -starts)];
            }
        }
        return sum;
    }
}
