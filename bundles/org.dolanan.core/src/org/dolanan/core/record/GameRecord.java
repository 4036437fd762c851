package org.dolanan.core.record;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Stage;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.match.Ply;
import org.dolanan.core.store.JsonFile;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.HouseKeys;

/**
 * The content of a {@code .dolanan} file. It holds the resolved options, so it opens whatever became of its variant
 * file, and the final position, so that rules which now play differently are noticed.
 *
 * @param undone the moves that redo would play
 * @param stage its number in a pack, or 0
 * @param resigned the seat that gave up after the last move, from 1, or 0
 * @param begun whether anyone has played in it
 */
public record GameRecord(
        String variant,
        String name,
        Map<String, Object> options,
        Map<String, String> bundles,
        long seed,
        String start,
        List<String> players,
        List<String> moves,
        List<String> undone,
        String position,
        boolean over,
        long millis,
        boolean assisted,
        Map<String, String> pictures,
        boolean begun,
        int stage,
        List<String> names,
        int resigned) {
    public static final String EXTENSION = ".dolanan";

    /** Only a record with any of the {@link HouseKeys} or a resignation is format 2, so that 1.0.0 opens all that it can play. */
    static final int FORMAT = 2;

    /** The record of a game. */
    public static GameRecord of(GameInProgress game) {
        Match match = game.match();
        Ruleset ruleset = match.ruleset();
        return new GameRecord(
                ruleset.variant(),
                ruleset.name().toString(),
                ruleset.options().resolved(),
                ruleset.bundles(),
                match.seed(),
                match.startPosition(),
                game.storedPlayers(),
                match.moves(),
                match.plies(match.played(), match.length()).stream()
                        .map(Ply::move)
                        .toList(),
                match.position(),
                match.status().isOver(),
                game.elapsed().toMillis(),
                game.assisted(),
                game.pictures(),
                game.isBegun(),
                ruleset.stage().map(Stage::number).orElse(0),
                game.names(),
                match.resigned() + 1);
    }

    /**
     * Reads a file, without running any game's code.
     *
     * @throws BadInputException if it is missing, damaged or from a newer release
     */
    public static GameRecord read(Path file) {
        return read(JsonFile.read(file, FORMAT));
    }

    static GameRecord read(JsonFile json) {
        if (json.string("variant").indexOf('/') < 1) {
            throw json.wrong("variant");
        }
        List<String> moves = moves(json, "moves", 0);
        return new GameRecord(
                json.string("variant"),
                json.string("name"),
                json.map("options"),
                json.stringMap("bundles"),
                json.number("seed"),
                json.string("start"),
                json.strings("players"),
                moves,
                moves(json, "undone", moves.size()),
                json.string("position"),
                json.flag("over"),
                Math.max(0, json.number("millis")),
                json.flag("assisted"),
                json.stringMap("pictures"),
                json.has("begun") ? json.flag("begun") : !(json.string("moves") + json.string("undone")).isBlank(),
                json.has("stage") ? (int) json.number("stage") : 0,
                json.has("names") ? json.strings("names") : List.of(),
                json.has("resigned") ? (int) json.number("resigned") : 0);
    }

    private static List<String> moves(JsonFile json, String field, int earlier) {
        String line = json.string(field);
        Optional<List<String>> moves;
        try {
            moves = RunLengths.expand(line);
            if (earlier + moves.map(List::size).orElse(0) > Match.MAX_MOVES) {
                throw RunLengths.tooLong();
            }
        } catch (BadInputException e) {
            throw new BadInputException(Words.of("record.long", json.name(), e.reason()));
        }
        return moves.orElseThrow(() -> json.wrong(field));
    }

    /** The bundles that the record in a file needs, without unpacking its moves. */
    public static Set<String> bundlesOf(Path file) {
        return JsonFile.read(file, FORMAT).stringMap("bundles").keySet();
    }

    public void write(Path file) {
        JsonFile.write(
                file, resigned > 0 || options.keySet().stream().anyMatch(HouseKeys::isOne) ? FORMAT : 1, fields());
    }

    Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("variant", variant);
        fields.put("name", name);
        fields.put("options", options);
        fields.put("bundles", bundles);
        fields.put("seed", seed);
        fields.put("start", start);
        fields.put("players", players);
        fields.put("moves", RunLengths.compress(moves));
        fields.put("undone", RunLengths.compress(undone));
        fields.put("position", position);
        fields.put("over", over);
        fields.put("millis", millis);
        fields.put("assisted", assisted);
        fields.put("pictures", pictures);
        fields.put("begun", begun);
        if (stage > 0) {
            fields.put("stage", stage);
        }
        if (!String.join("", names).isEmpty()) {
            fields.put("names", names);
        }
        if (resigned > 0) {
            fields.put("resigned", resigned);
        }
        return fields;
    }

    public String game() {
        return variant.substring(0, variant.indexOf('/'));
    }
}
