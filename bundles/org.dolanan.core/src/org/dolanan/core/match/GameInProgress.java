package org.dolanan.core.match;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.dolanan.core.catalog.Ruleset;

/**
 * A match, and all else that a record keeps about it.
 *
 * @param players for each seat: {@code human}, a level, or an opponent's id
 * @param names what the first seats are called, each of which may be empty
 * @param clock the playing time of a turn-based game
 * @param assisted whether a hint, undo, autoplay or a given position helped
 * @param pictures the renderer's picture preferences, so that a puzzle keeps its picture
 */
public record GameInProgress(
        Match match,
        List<String> players,
        List<String> names,
        Duration clock,
        boolean assisted,
        Map<String, String> pictures) {
    /** The player that is a person. */
    public static final String HUMAN = "human";

    /** A person who plays from a browser. No opponent can have this id, and a record keeps the seat as a person's. */
    public static final String GUEST = "@guest";

    public static GameInProgress of(Match match, List<String> players) {
        return new GameInProgress(match, List.copyOf(players), List.of(), Duration.ZERO, !match.wasDealt(), Map.of());
    }

    public GameInProgress with(Match changed) {
        return new GameInProgress(changed, players, names, clock, assisted, pictures);
    }

    public GameInProgress withPlayers(List<String> changed) {
        return new GameInProgress(match, List.copyOf(changed), names, clock, assisted, pictures);
    }

    public GameInProgress withNames(List<String> changed) {
        return new GameInProgress(match, players, List.copyOf(changed), clock, assisted, pictures);
    }

    /** The name that a seat was given, or the empty string. */
    public String name(int seat) {
        return seat < names.size() ? names.get(seat) : "";
    }

    public GameInProgress withClock(Duration changed) {
        return new GameInProgress(match, players, names, changed, assisted, pictures);
    }

    public GameInProgress withPictures(Map<String, String> changed) {
        return new GameInProgress(match, players, names, clock, assisted, Map.copyOf(changed));
    }

    public GameInProgress helped() {
        return new GameInProgress(match, players, names, clock, true, pictures);
    }

    public Ruleset ruleset() {
        return match.ruleset();
    }

    /** The playing time: a real-time game's ticks, or else the clock. */
    public Duration elapsed() {
        return ruleset().isRealTime()
                ? Duration.ofMillis(match.played() * 1000L / ruleset().ticksPerSecond())
                : clock;
    }

    public boolean isHuman(int seat) {
        return seat >= 0 && players.get(seat).equals(HUMAN);
    }

    /** Whether a seat is a person's, here or in a browser. */
    public boolean isPerson(int seat) {
        return isHuman(seat) || seat >= 0 && players.get(seat).equals(GUEST);
    }

    public boolean hasGuests() {
        return players.contains(GUEST);
    }

    /** The players as files keep them. */
    public List<String> storedPlayers() {
        return players.stream().map(id -> id.equals(GUEST) ? HUMAN : id).toList();
    }

    /** Whether anyone has played yet. Where a person has a seat, the computer's moves and the mere ticking of a clock do not count. */
    public boolean isBegun() {
        return match.plies(0, match.length()).stream()
                .anyMatch(ply -> (isPerson(ply.seat()) || !players.contains(HUMAN))
                        && !(ruleset().isRealTime() && ply.move().equals(".")));
    }

    /** The first person's seat, or else the first seat. */
    public int firstPerson() {
        return Math.max(0, players.indexOf(HUMAN));
    }

    /** Whether exactly one seat is a person, who can then be called "you". */
    public boolean hasOnePerson() {
        return Collections.frequency(players, HUMAN) == 1;
    }
}
