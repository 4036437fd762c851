package org.dolanan.core.record;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.TypedText;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Where;

/** A text file of games as other programs write them: tags, numbered moves and comments, like chess's PGN. */
public final class GameFile {
    public static final String EXTENSION = ".pgn";

    private static final int MOST_MEGABYTES = 50;
    private static final int LINE = 80;

    private final Path file;
    private final PgnText text;
    private final List<PgnText.Section> games;

    private GameFile(Path file) {
        this.file = file;
        text = new PgnText(TypedText.read(file, MOST_MEGABYTES));
        try {
            games = text.sections();
        } catch (BadInputException e) {
            throw new BadInputException(Words.of("pgn.file", file, e.reason()));
        }
        if (games.isEmpty()) {
            throw new BadInputException(Words.of("pgn.empty", file));
        }
    }

    /** @throws BadInputException if it cannot be read, or holds no game */
    public static GameFile read(Path file) {
        return new GameFile(file);
    }

    /** Whether a file is one of these, and not a record, which is JSON whatever its name. */
    public static boolean isOne(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(GameRecord.EXTENSION) || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return !TypedText.decode(in.readNBytes(256)).matches("(?s)\\s*(\\{\\s*(\".*)?)?");
        } catch (IOException unreadable) {
            return false;
        }
    }

    public int size() {
        return games.size();
    }

    /** A game's tags. Games count from 0. */
    public Map<String, String> tags(int game) {
        return games.get(game).tags();
    }

    private Optional<String> tag(int game, String... names) {
        return Stream.of(names)
                .flatMap(name -> tags(game).entrySet().stream()
                        .filter(tag -> tag.getKey().equalsIgnoreCase(name)))
                .map(tag -> tag.getValue().strip())
                .filter(value -> !value.matches("[?.*-]*"))
                .findFirst();
    }

    /** "3. Ana – Budi · 2025.01.18 · 1-0". */
    public Text title(int game) {
        String players = Stream.of(tag(game, "White", "South", "Player1"), tag(game, "Black", "North", "Player2"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" – "));
        return Text.literal(game + 1 + ". "
                + Stream.of(Optional.of(players), tag(game, "Event", "Site"), tag(game, "Date"), tag(game, "Result"))
                        .flatMap(Optional::stream)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · ")));
    }

    /** The rules that a game's tags name: by a variant's id, with the options that it had, or by a variant's name. */
    public Optional<Ruleset> rulesOf(int game, Catalog catalog) {
        String named = tag(game, "Variant").orElse("");
        Optional<GameEntry> entry = catalog.game(named.replaceFirst("/.*", ""));
        Optional<Variant> variant = catalog.variants().stream()
                .filter(each -> each.id().equals(named))
                .findFirst()
                .or(() -> catalog.variants().stream()
                        .filter(each -> (named + " ")
                                .toLowerCase(Locale.ROOT)
                                .startsWith((each.name() + " ").toLowerCase(Locale.ROOT)))
                        .max(Comparator.comparingInt(
                                each -> each.name().toString().length())));
        if (entry.isPresent()
                && named.contains("/")
                && TomlValues.parse(tag(game, "Options").orElse("")) instanceof Map<?, ?> written) {
            Map<String, Object> options = new LinkedHashMap<>();
            written.forEach((key, value) -> options.put(String.valueOf(key), Objects.requireNonNull(value)));
            return Optional.of(catalog.ruleset(
                    entry.get(),
                    named,
                    variant.map(Variant::name).orElse(Text.literal(named)),
                    options,
                    Where.in(file.toString())));
        }
        return variant.map(found -> catalog.ruleset(found, Map.of()));
    }

    /**
     * Plays one of the games through.
     *
     * @throws BadInputException with the game, the line and the move that cannot be played
     */
    public Match replay(int game, Ruleset ruleset) {
        return ruleset.guarded().together(() -> {
            int offset = games.get(game).from();
            try {
                long seed = tag(game, "Seed")
                        .filter(number -> number.matches("-?\\d{1,19}"))
                        .map(number -> new BigInteger(number).longValue())
                        .orElse(1L);
                Match match = tag(game, "FEN", "Position")
                        .map(position -> Match.start(ruleset, seed, position))
                        .orElseGet(() -> Match.start(ruleset, seed));
                for (PgnText.Word word : text.words(games.get(game))) {
                    offset = word.offset();
                    match = word.quoted() ? match.playAll(List.of(word.text())) : TypedMoves.play(match, word.text());
                }
                return match;
            } catch (BadInputException e) {
                throw new BadInputException(Words.of("pgn.game", file, game + 1, text.line(offset), e.reason()));
            }
        });
    }

    /**
     * Writes a game as far as it has been played, in its own literature's spelling.
     *
     * @throws BadInputException if it is a real-time game, or the file cannot be written
     */
    public static void write(GameInProgress game, Path file) {
        Match match = game.match();
        Ruleset ruleset = game.ruleset();
        if (ruleset.isRealTime()) {
            throw new BadInputException(Words.of("pgn.live", ruleset.title()));
        }
        Status end = match.status();
        String result = !end.isOver() || end.seats() != 2
                ? "*"
                : end.winners().size() != 1 ? "1/2-1/2" : end.winners().get(0) == 0 ? "1-0" : "0-1";
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Variant", ruleset.variant());
        tags.put("Options", TomlValues.format(ruleset.options().distinctive()));
        tags.put("Seed", Long.toString(match.seed()));
        if (!match.wasDealt() || ruleset.stage().isPresent()) {
            tags.put("FEN", match.rules().formatPublishedPosition(match.goTo(0).state()));
        }
        for (int seat = 0; seat < end.seats(); seat++) {
            tags.put(
                    "Player" + (seat + 1),
                    game.name(seat).isEmpty() ? game.storedPlayers().get(seat) : game.name(seat));
        }
        tags.put("Result", result);
        StringBuilder out = new StringBuilder();
        tags.forEach((name, value) -> out.append('[')
                .append(name)
                .append(' ')
                .append(PgnText.quoted(value))
                .append("]\n"));
        int lineStart = out.append('\n').length();
        for (String word : match.rules().together(() -> numbered(match))) {
            if (out.length() - lineStart + word.length() > LINE) {
                out.setCharAt(out.length() - 1, '\n');
                lineStart = out.length();
            }
            out.append(word).append(' ');
        }
        SafeFiles.write(file, out.append(result).append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }

    /** A number begins each turn of whoever moved first. */
    private static List<String> numbered(Match end) {
        List<String> words = new ArrayList<>();
        Match match = end.goTo(0);
        int first = match.status().turn();
        int turns = 0;
        for (int last = -1; match.played() < end.played(); match = match.goTo(match.played() + 1)) {
            int seat = match.status().turn();
            String number = seat == first && (seat != last || match.status().seats() == 1) ? ++turns + ". " : "";
            words.add(number + PgnText.word(match.rules().formatPublishedMove(match.state(), match.nextMove())));
            last = seat;
        }
        return words;
    }
}
