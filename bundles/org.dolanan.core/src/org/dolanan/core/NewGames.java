package org.dolanan.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.score.StageProgress;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.Where;

/** Starts games in the way that the user last chose. */
public record NewGames(Host host) {
    private static final String DEFAULT_LEVEL = "medium";
    private static final String NAME = "/name";

    /** A variant's rules, with the user's personal options and then the overrides laid over it. */
    public Ruleset ruleset(Variant variant, Map<String, Value> overrides) {
        Map<String, Value> values = new LinkedHashMap<>();
        Where where = Where.in(host.home().settings().toString());
        host.settings()
                .under(personalPrefix(variant.game()))
                .forEach((key, text) -> values.put(key, Value.of(TomlValues.parse(text), where)));
        if (!values.isEmpty()) {
            values.putAll(overrides);
            try {
                return host.ruleset(variant, values);
            } catch (ProblemsException e) {
                // A remembered value that the game no longer takes must not keep it from starting.
                host.log().write("Remembered options were not used", e);
            }
        }
        return host.ruleset(variant, overrides);
    }

    /** A new game with the remembered players: at first a person against the computer. */
    public GameInProgress start(Ruleset ruleset, long seed) {
        List<String> choices = ComputerSpec.choices(host.catalog(), ruleset);
        List<String> players = new ArrayList<>();
        for (int seat = 0; seat < ruleset.traits().players(); seat++) {
            String usual = seat > 0 && choices.contains(DEFAULT_LEVEL) ? DEFAULT_LEVEL : GameInProgress.HUMAN;
            String remembered = host.settings().get(seatKey(ruleset, seat), usual);
            players.add(choices.contains(remembered) ? remembered : usual);
        }
        return start(ruleset, seed, "", players)
                .withNames(IntStream.range(0, players.size())
                        .mapToObj(seat -> host.settings().get(seatKey(ruleset, seat) + NAME, ""))
                        .toList());
    }

    /** Another game between the same players, with the personal options as they are now. */
    public GameInProgress again(GameInProgress like, long seed, String position) {
        Ruleset ruleset = like.ruleset();
        Map<String, Object> values = new LinkedHashMap<>(ruleset.options().resolved());
        host.settings()
                .under(personalPrefix(ruleset.game().id()))
                .forEach((key, text) -> values.computeIfPresent(
                        key, (same, old) -> TomlValues.format(old).equals(text) ? old : TomlValues.parse(text)));
        Ruleset current = values.equals(ruleset.options().resolved())
                ? ruleset
                : host.catalog()
                        .ruleset(
                                ruleset.game(),
                                ruleset.variant(),
                                ruleset.name(),
                                values,
                                ruleset.stage(),
                                Where.in(host.home().settings().toString()));
        return start(current, seed, position, like.players()).withNames(like.names());
    }

    /** A new game from a position, or as the seed deals it if that is blank. */
    public GameInProgress start(Ruleset ruleset, long seed, String position, List<String> players) {
        return GameInProgress.of(
                position.isBlank() ? Match.start(ruleset, seed) : Match.start(ruleset, seed, position), players);
    }

    /** Keeps a game's players for the next games. */
    public void remember(GameInProgress game) {
        Ruleset ruleset = game.ruleset();
        Map<String, String> changes = new HashMap<>();
        for (int seat = 0; seat < game.players().size() && game.players().size() > 1; seat++) {
            changes.put(seatKey(ruleset, seat), game.storedPlayers().get(seat));
            changes.put(seatKey(ruleset, seat) + NAME, game.name(seat));
        }
        host.settings().put(changes);
    }

    /** The setting that holds one of a game's personal options, as TOML. */
    public static String personalKey(GameEntry game, String option) {
        return personalPrefix(game.id()) + option;
    }

    private static String seatKey(Ruleset ruleset, int seat) {
        return "player/" + ruleset.game().id() + "/" + (seat + 1);
    }

    private static String personalPrefix(String game) {
        return "option/" + game + "/";
    }

    /** The rules to go on with: for a pack, those of the first stage that has not been won. */
    public Ruleset next(Variant variant) {
        int count = host.catalog().stages(variant).size();
        return ruleset(
                variant,
                count == 0
                        ? Map.of()
                        : Catalog.atStage(
                                StageProgress.furthest(host.scores().progress().stars(variant.id()), count)));
    }
}
