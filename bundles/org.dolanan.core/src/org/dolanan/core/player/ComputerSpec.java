package org.dolanan.core.player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.OpponentEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Spelling;

/**
 * A computer player as it is named on the command line and in records.
 *
 * @param learns whether it uses what can be learnt about a variant
 */
public record ComputerSpec(String id, Text name, OpponentEntry opponent, Effort effort, Errors errors, boolean learns) {
    public static final String BEST = "best";
    public static final List<String> LEVELS = List.of("easy", "medium", "hard", BEST);

    /**
     * Each level's errors, as LevelFit in the lab's tests fits them. Even the shallowest search beats a beginner; and where one long turn can decide a game, a
     * small search that never errs does as well as a large one.
     */
    private static final List<Errors> ERRORS =
            List.of(new Errors(3, true, 75), new Errors(1, true, 25), Errors.NONE, Errors.NONE);

    private static final Effort UNHURRIED = Effort.ofTime(Duration.ofSeconds(1));

    /**
     * The player for a level or an opponent's id.
     *
     * @throws BadInputException if no such player is installed, or it cannot play these rules
     */
    public static ComputerSpec named(String id, Catalog catalog, Ruleset ruleset) {
        List<OpponentEntry> fitting = catalog.opponents(ruleset);
        int level = LEVELS.indexOf(id);
        if (level >= 0) {
            if (fitting.isEmpty()) {
                throw new BadInputException(Words.of("player.none", ruleset.variant()));
            }
            OpponentEntry strongest = fitting.get(0);
            Effort effort = id.equals(BEST)
                    ? UNHURRIED
                    : Effort.ofNodes(strongest.nodes().get(level));
            Errors errors = ruleset.traits().players() > 1 ? ERRORS.get(level) : Errors.NONE;
            return new ComputerSpec(id, nameOf(id, catalog), strongest, effort, errors, errors.equals(Errors.NONE));
        }
        for (OpponentEntry opponent : fitting) {
            if (opponent.id().equals(id)) {
                return new ComputerSpec(id, opponent.name(), opponent, UNHURRIED, Errors.NONE, true);
            }
        }
        boolean installed =
                catalog.opponents().stream().anyMatch(opponent -> opponent.id().equals(id));
        Text advice = Spelling.advice(installed ? "" : id, choices(catalog, ruleset));
        throw new BadInputException(
                Words.of(installed ? "player.unfit" : "player.unknown", id, advice, ruleset.variant()));
    }

    /** Everyone who could sit down to these rules. */
    public static List<String> choices(Catalog catalog, Ruleset ruleset) {
        List<OpponentEntry> fitting = catalog.opponents(ruleset);
        List<String> ids = new ArrayList<>(List.of(GameInProgress.HUMAN));
        ids.addAll(fitting.isEmpty() ? List.of() : LEVELS);
        fitting.forEach(opponent -> ids.add(opponent.id()));
        return ids;
    }

    /** What a level plays like, in a line; nothing for any other player. */
    public static Text describe(String id) {
        return LEVELS.contains(id) ? Words.of("player." + id + ".help") : Text.empty();
    }

    /** A player's name in a list of choices. */
    public static Text nameOf(String id, Catalog catalog) {
        if (id.equals(GameInProgress.GUEST)) {
            return Words.of("player.guest");
        }
        if (id.equals(GameInProgress.HUMAN) || LEVELS.contains(id)) {
            return Words.of("player." + id);
        }
        return catalog.opponents().stream()
                .filter(opponent -> opponent.id().equals(id))
                .map(OpponentEntry::name)
                .findFirst()
                .orElse(Text.literal(id));
    }

    /** What to call each seat of a game at this screen: "You", "Sari", "Player 2", "Computer · Easy". */
    public static List<Text> names(GameInProgress game, Catalog catalog) {
        return names(game, catalog, game.hasOnePerson() ? game.firstPerson() : Match.NOBODY);
    }

    /** The same for the person in one seat. */
    public static List<Text> names(GameInProgress game, Catalog catalog, int you) {
        List<Text> names = new ArrayList<>();
        for (String id : game.players()) {
            int seat = names.size();
            Text numbered = Words.of("player.numbered", seat + 1);
            boolean twin = Collections.frequency(game.players(), id) > 1;
            if (!game.isPerson(seat)) {
                names.add(twin ? Text.join(" · ", List.of(numbered, nameOf(id, catalog))) : nameOf(id, catalog));
            } else if (!game.name(seat).isEmpty()) {
                names.add(Text.literal(game.name(seat)));
            } else if (seat == you) {
                names.add(Words.of("player.you"));
            } else {
                names.add(twin ? numbered : Words.of(game.isHuman(seat) ? "player.host" : "player.guest"));
            }
        }
        return names;
    }

    /** The same player, with other errors. It learns nothing, so that it is ready at once. */
    public ComputerSpec erring(Errors other) {
        return new ComputerSpec(id, name, opponent, effort, other, false);
    }

    public ComputerSpec with(Effort other) {
        return new ComputerSpec(id, name, opponent, other, errors, learns);
    }
}
