package org.dolanan.lab;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.Text;

/** Games that were played in one way, such as at random, and what happened in them. */
public record Series(List<Game> games) {
    /**
     * One game.
     *
     * @param hero the seat whose results count: the one that moved first, or the one with the skilled player
     * @param happenings what its steps told, if they were followed
     */
    public record Game(int hero, Status end, int moves, Optional<Happenings> happenings) {}

    /**
     * What the steps of one game told.
     *
     * @param events how often each event with a caption came
     * @param targets the captions of the events whose ids end in {@code -passed}, in order
     */
    public record Happenings(Map<String, Integer> events, Set<Text> targets) {}

    static final Series NONE = new Series(List.of());

    public int size() {
        return games.size();
    }

    private Stream<Game> finished() {
        return games.stream().filter(game -> game.end().isOver());
    }

    /** The hero's share of the points in the games that ended. A draw is shared among the seats. */
    public Share points() {
        double points = finished()
                .map(game -> game.end().winners().isEmpty()
                        ? 1.0 / game.end().seats()
                        : game.end().winners().contains(game.hero()) ? 1.0 : 0.0)
                .mapToDouble(Double::doubleValue)
                .sum();
        return new Share(points, finished().count());
    }

    public Share draws() {
        return share(game -> game.end().isOver() && game.end().winners().isEmpty());
    }

    public Share won() {
        return share(game -> game.end().winners().contains(game.hero()));
    }

    /** The games that were stopped at the limit on moves. */
    public Share unfinished() {
        return share(game -> !game.end().isOver());
    }

    private Share share(Predicate<Game> test) {
        return new Share(games.stream().filter(test).count(), size());
    }

    /** The lengths of the games that ended. */
    public Sample lengths() {
        return new Sample(finished().mapToLong(Game::moves));
    }

    public Sample scores() {
        return new Sample(games.stream().mapToLong(game -> game.end().score(game.hero())));
    }

    private List<Happenings> followed() {
        return games.stream().flatMap(game -> game.happenings().stream()).toList();
    }

    /** How often each event comes in a game, on average. */
    public Map<String, Double> events() {
        List<Happenings> followed = followed();
        Map<String, Double> means = new TreeMap<>();
        followed.forEach(
                game -> game.events().forEach((event, count) -> means.merge(event, (double) count, Double::sum)));
        means.replaceAll((event, total) -> total / followed.size());
        return means;
    }

    /** The targets that some game met, in order. */
    public Set<Text> targets() {
        Set<Text> targets = new LinkedHashSet<>();
        followed().forEach(game -> targets.addAll(game.targets()));
        return targets;
    }

    public Share met(Text target) {
        List<Happenings> followed = followed();
        return new Share(
                followed.stream()
                        .filter(game -> game.targets().contains(target))
                        .count(),
                followed.size());
    }
}
