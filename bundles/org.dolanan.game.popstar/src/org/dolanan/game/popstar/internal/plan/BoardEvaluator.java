package org.dolanan.game.popstar.internal.plan;

/** Measures every {@link Feature} of one board at a time, and from those estimates the points still to come. */
final class BoardEvaluator {
    /** By feature, what was last measured. */
    final float[] values = new float[Feature.COUNT];

    private final Packing packing;
    private final long[] points;
    private final int otherColours;
    private final Contacts contacts;

    private final SparedFeatures sparedFeatures;
    private final Loosening loosened;
    private final Loosening remains;
    private final long[] sparedCells;

    BoardEvaluator(Packing packing, long[] points, int colours) {
        this.packing = packing;
        this.points = points;
        otherColours = Math.min(colours, Packing.SPARED) - 1;
        contacts = new Contacts(packing);

        sparedFeatures = new SparedFeatures(packing, contacts);
        loosened = new Loosening(packing);
        remains = new Loosening(packing);
        sparedCells = new long[packing.words];
    }

    /** Measures a board, given how many stars each code has. It is false, and measures nothing, if the board has no group. */
    boolean measure(long[] board, int[] counts) {
        int words = packing.usedWords(board);
        contacts.look(board, words);
        if (contacts.finished) {
            return false;
        }
        texture();
        colours(counts);
        sparedFeatures.measure(board, words, values);
        loosen(board);
        standing(board, words, counts[Packing.SPARED]);
        for (int word = 0; word < packing.words; word++) {
            sparedCells[word] = Packing.spared(board, word);
        }
        remains.pop(board, sparedCells);
        spread(remains.board, counts);
        textureRemains();
        return true;
    }

    /** The points to come from the board that was last measured. There are two sums, which the processor adds side by side. */
    float worth(float[] weights) {
        float first = 0;
        float second = Feature.COUNT % 2 * values[Feature.COUNT - 1] * weights[Feature.COUNT - 1];
        for (int index = 1; index < Feature.COUNT; index += 2) {
            first += values[index - 1] * weights[index - 1];
            second += values[index] * weights[index];
        }
        return first + second;
    }

    private void colours(int[] counts) {
        int spared = counts[Packing.SPARED];
        long others = 0;
        int palette = Math.min(1, spared);
        int stranded = spared == 1 ? 1 : 0;
        int scarce = spared >> 1 == 1 ? 1 : 0;
        for (int code = 1; code <= otherColours; code++) {
            others += points[counts[code]];
            palette += Math.min(1, counts[code]);
            stranded |= counts[code] == 1 ? 1 : 0;
            scarce += counts[code] >> 1 == 1 ? 1 : 0;
        }
        Feature.BASE.set(values, 1);
        Feature.STRANDED.set(values, stranded);
        Feature.PALETTE.set(values, palette);
        Feature.SCARCE.set(values, scarce);
        Feature.STARS_SPARED.set(values, spared);
        Feature.COLOURS.set(values, others);
        Feature.COLOUR_SECOND.set(values, points[counts[1]]);
        Feature.COLOUR_SPARED.set(values, points[spared]);
    }

    private void texture() {
        Contacts all = contacts;
        Feature.LONE.set(values, all.lone);
        Feature.LONE_SQUARED.set(values, (float) all.lone * all.lone / (all.others + 1));
        Feature.LONE_LOW.set(values, all.loneOnFloor);
        Feature.RUNS.set(values, all.runs);
        Feature.PIECES.set(values, all.pieces);
        Feature.DIAGONALS.set(values, all.diagonals);
        Feature.REMOTE.set(values, all.remote);
        Feature.LONE_CORNERLESS.set(values, all.cornerless);
        Feature.SANDWICHES.set(values, all.sandwiches);
        Feature.OPEN_SANDWICHES.set(values, all.openSandwiches);
        Feature.LINKS.set(values, all.links);
        Feature.MOBILITY.set(values, (float) Math.sqrt(Math.max(0, all.pieces - all.lone)));
    }

    private void loosen(long[] board) {
        loosened.pop(board, contacts.poppable);
        Feature.LONE_LOOSENED.set(values, loosened.lone);
        Feature.PIECES_LOOSENED.set(values, loosened.pieces);
        Feature.PIECES_SPARED_LOOSENED.set(values, loosened.piecesSpared);
        Feature.STRETCHES_SPARED_LOOSENED.set(values, loosened.stretchesSpared);
        loosened.again();
        Feature.LONE_TWICE.set(values, loosened.lone);
        Feature.PIECES_TWICE.set(values, loosened.pieces);
        Feature.PIECES_SPARED_TWICE.set(values, loosened.piecesSpared);
        Feature.STRETCHES_SPARED_TWICE.set(values, loosened.stretchesSpared);
        long sparedPoints = loosened.sparedPoints(points);
        Feature.GROUPS_SPARED_TWICE.set(values, sparedPoints);
        if (loosened.again()) {
            loosened.again();
            sparedPoints = loosened.sparedPoints(points);
        }
        Feature.LONE_DEEP.set(values, loosened.lone);
        Feature.PIECES_DEEP.set(values, loosened.pieces);
        Feature.PIECES_SPARED_DEEP.set(values, loosened.piecesSpared);
        Feature.STRETCHES_SPARED_DEEP.set(values, loosened.stretchesSpared);
        Feature.GROUPS_SPARED_DEEP.set(values, sparedPoints);
    }

    private void textureRemains() {
        Feature.LONE_REMAINS.set(values, remains.lone);
        Feature.PIECES_REMAINS.set(values, remains.pieces);
        Feature.LONE_SQUARED_REMAINS.set(values, (float) remains.lone * remains.lone / (contacts.others + 1));
        Feature.TIDINESS_REMAINS.set(values, 1f / (remains.lone + 1));
        remains.again();
        Feature.LONE_REMAINS_LOOSENED.set(values, remains.lone);
        Feature.PIECES_REMAINS_LOOSENED.set(values, remains.pieces);
    }

    /** How the other colours are spread over the columns of the remains. */
    private void spread(long[] board, int[] counts) {
        int words = packing.usedWords(board);
        int allStretches = 0;
        int orphans = 0;
        float density = 0;
        float byStretch = 0;
        for (int code = 1; code <= otherColours; code++) {
            int stretches = 0;
            int pieces = 0;
            long before = 0;
            long stars = Packing.stars(board, 0, code);
            long held = packing.occupied(stars);
            for (int word = 0; word < words; word++) {
                long nextStars = Packing.stars(board, word + 1, code);
                long next = packing.occupied(nextStars);
                long starts = held & ~packing.leftOf(held, before);
                long several = packing.occupied(stars & (stars | packing.guards) - packing.floors);
                stretches += Long.bitCount(starts);
                long right = stars & packing.rightOf(stars, nextStars);
                pieces += Long.bitCount(stars & ~(stars >>> 1)) - Long.bitCount(right & ~(right >>> 1));
                orphans += Long.bitCount(starts & ~several & ~packing.rightOf(held, next));
                before = held;
                held = next;
                stars = nextStars;
            }
            allStretches += stretches;
            density += (float) points[counts[code]] / Math.max(1, pieces);
            byStretch += (float) points[counts[code]] / Math.max(1, stretches);
        }
        Feature.STRETCHES.set(values, allStretches);
        Feature.ORPHANS.set(values, orphans);
        Feature.DENSITY_REMAINS.set(values, density);
        Feature.COLOURS_BY_STRETCH.set(values, byStretch);
    }

    /** Groups of two and three are passed over, since the texture already counts them. */
    private void standing(long[] board, int words, int sparedStars) {
        Groups groups = contacts.groups;
        groups.forget();
        long others = 0;
        long spared = 0;
        int greatest = 0;
        for (int word = 0; word < words; word++) {
            for (long cores = groups.cores(word, words); cores != 0; cores &= ~groups.found[word]) {
                long star = cores & -cores;
                int size = groups.flood(word, star);
                int ifSpared = size * Long.bitCount(star & Packing.spared(board, word));
                greatest = Math.max(greatest, ifSpared);
                spared += points[ifSpared];
                others += points[size - ifSpared];
            }
        }
        Feature.GROUPS.set(values, others);
        Feature.GROUPS_SPARED.set(values, spared);
        Feature.GATHERING.set(values, halfGathered(greatest, sparedStars));
    }

    private float halfGathered(int group, int stars) {
        return (points[(group + stars) / 2] + points[(group + stars + 1) / 2]) / 2f;
    }
}
