package org.dolanan.api.rules;

import java.util.ArrayList;
import java.util.List;

/** What code that knows nothing else of a variant may assume about it. */
public final class Traits {
    private final int players;
    private final boolean chance;
    private final boolean secrets;
    private final boolean endless;
    private final List<Metric> metrics;

    private Traits(int players, boolean chance, boolean secrets, boolean endless, List<Metric> metrics) {
        this.players = players;
        this.chance = chance;
        this.secrets = secrets;
        this.endless = endless;
        this.metrics = metrics;
    }

    /** A game for this many seats, without chance or secrets, that always ends and whose records are points. */
    public static Traits players(int players) {
        if (players < 1) {
            throw new IllegalArgumentException("A game needs a player, not " + players);
        }
        return new Traits(players, false, false, false, List.of(Metric.POINTS));
    }

    /** Moves roll dice. A random deal that is then in full view is not chance. */
    public Traits withChance() {
        return new Traits(players, true, secrets, endless, metrics);
    }

    /** A seat may hold something that another cannot see. */
    public Traits withSecrets() {
        return new Traits(players, chance, true, endless, metrics);
    }

    /** Random play may never reach an end. */
    public Traits endless() {
        return new Traits(players, chance, secrets, true, metrics);
    }

    /** What counts as a record, the most important first. */
    public Traits withMetrics(Metric first, Metric... more) {
        List<Metric> all = new ArrayList<>(List.of(more));
        all.add(0, first);
        return new Traits(players, chance, secrets, endless, List.copyOf(all));
    }

    public int players() {
        return players;
    }

    public boolean hasChance() {
        return chance;
    }

    public boolean hasSecrets() {
        return secrets;
    }

    public boolean isEndless() {
        return endless;
    }

    public List<Metric> metrics() {
        return metrics;
    }
}
