package org.dolanan.core.record;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.PartEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Stage;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Where;

/** Plays a record through the installed rules, and verifies it on the way. */
public final class Replay {

    private final Catalog catalog;
    private final String file;
    private final GameRecord record;

    private Replay(Catalog catalog, Path file) {
        this(catalog, file.toString(), GameRecord.read(file));
    }

    private Replay(Catalog catalog, String file, GameRecord record) {
        this.catalog = catalog;
        this.file = file;
        this.record = record;
    }

    /**
     * The game in a file.
     *
     * @throws BadInputException if the file is damaged, needs a missing plug-in, or no longer plays as recorded
     */
    public static GameInProgress open(Path file, Catalog catalog, Guard guard) {
        return open(file.toString(), GameRecord.read(file), catalog, guard);
    }

    static GameInProgress open(String source, GameRecord record, Catalog catalog, Guard guard) {
        Replay replay = new Replay(catalog, source, record);
        GameEntry game = replay.game();
        return guard.call(replay.suspect(game), () -> replay.play(game));
    }

    /**
     * The game in a file under its variant's present rules, as far as its moves stay legal. It is for a modder, whose
     * rules change between one move and the next.
     */
    public static GameInProgress follow(Path file, Catalog catalog, Guard guard) {
        Replay replay = new Replay(catalog, file);
        GameEntry game = replay.game();
        return guard.call(replay.suspect(game), () -> replay.playWhileLegal(game));
    }

    /** Whether every plug-in that a record needs is there. */
    public static boolean canOpen(Path file, Catalog catalog) {
        Replay replay = new Replay(catalog, file);
        return catalog.game(replay.record.game())
                .filter(game -> replay.installed(game)
                        .keySet()
                        .containsAll(replay.record.bundles().keySet()))
                .isPresent();
    }

    private Suspect suspect(GameEntry game) {
        return record.bundles().isEmpty()
                ? game.code().suspect()
                : Suspect.of(game.code().contribution(), record.bundles().keySet());
    }

    private GameInProgress playWhileLegal(GameEntry game) {
        Ruleset ruleset = catalog.variants(game).stream()
                .filter(variant -> variant.id().equals(record.variant()))
                .findFirst()
                .map(variant ->
                        catalog.ruleset(variant, stage().isPresent() ? Catalog.atStage(record.stage()) : Map.of()))
                .orElseGet(() -> catalog.ruleset(
                        game, record.variant(), Text.literal(record.name()), record.options(), Where.in(file)));
        int seats = ruleset.traits().players();
        GameInProgress replayed = GameInProgress.of(
                        Match.start(ruleset, record.seed()),
                        record.players().size() == seats
                                ? record.players()
                                : Collections.nCopies(seats, GameInProgress.HUMAN))
                .helped();
        for (String move : record.moves()) {
            try {
                replayed = replayed.with(replayed.match().play(move));
            } catch (BadInputException noLongerLegal) {
                break;
            }
        }
        return replayed;
    }

    private Optional<Stage> stage() {
        return catalog.find(record.variant()).stream()
                .flatMap(variant -> catalog.stages(variant).stream())
                .filter(stage -> stage.number() == record.stage())
                .findFirst();
    }

    private GameEntry game() {
        GameEntry game = catalog.game(record.game())
                .orElseThrow(() -> missing(record.bundles().keySet()));
        Set<String> absent = new TreeSet<>(record.bundles().keySet());
        absent.removeAll(installed(game).keySet());
        if (!absent.isEmpty()) {
            throw missing(absent);
        }
        return game;
    }

    private Map<String, String> installed(GameEntry game) {
        Map<String, String> versions = new HashMap<>();
        Stream.concat(Stream.of(game.code()), catalog.parts(game).stream().map(PartEntry::code))
                .forEach(code ->
                        versions.put(code.provider().id(), code.provider().version()));
        return versions;
    }

    private BadInputException missing(Set<String> bundles) {
        String names = bundles.stream()
                .map(bundle -> bundle + " " + record.bundles().get(bundle))
                .collect(Collectors.joining(", "));
        return new BadInputException(Words.of("record.needs", file, names.isEmpty() ? record.game() : names));
    }

    private GameInProgress play(GameEntry game) {
        Text name = catalog.variants(game).stream()
                .filter(variant -> variant.id().equals(record.variant()))
                .map(Variant::name)
                .findFirst()
                .orElse(Text.literal(record.name()));
        Ruleset ruleset = catalog.ruleset(game, record.variant(), name, record.options(), stage(), Where.in(file));
        if (record.players().size() != ruleset.traits().players()) {
            throw differs(game, Words.of("record.players", ruleset.traits().players()));
        }
        Match match;
        Match line;
        try {
            match = Match.start(ruleset, record.seed(), record.start()).playAll(record.moves());
            line = match.playAll(record.undone());
        } catch (BadInputException e) {
            throw differs(game, e.reason());
        }
        if (!match.position().equals(record.position())) {
            throw differs(game, Words.of("record.end"));
        }
        if (record.resigned() < 0 || record.resigned() > record.players().size()) {
            throw differs(game, Words.of("record.players", ruleset.traits().players()));
        }
        return new GameInProgress(
                line.resignedBy(record.resigned() - 1).goTo(match.played()),
                record.players(),
                record.names(),
                Duration.ofMillis(record.millis()),
                record.assisted() || !match.wasDealt(),
                record.pictures());
    }

    private BadInputException differs(GameEntry game, Text how) {
        Map<String, String> now = installed(game);
        for (Map.Entry<String, String> then : record.bundles().entrySet()) {
            if (!then.getValue().equals(now.get(then.getKey()))) {
                return new BadInputException(Words.of(
                        "record.changed",
                        file,
                        how,
                        then.getKey(),
                        then.getValue(),
                        now.getOrDefault(then.getKey(), "")));
            }
        }
        return new BadInputException(Words.of("record.damaged", file, how));
    }
}
