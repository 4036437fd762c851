package org.dolanan.core.record;

import com.google.gson.GsonBuilder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.store.JsonFile;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.TypedText;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.TomlValues;

/**
 * A game or a variant as a short piece of text: {@code dolanan:} and then compressed JSON in Base64. A game is its record,
 * and a variant the text of its files. Neither holds code. Line breaks, quote marks and words around it do no harm.
 */
public final class SharedText {
    private static final String START = "dolanan:";

    /** The first letter is that of every zlib stream. */
    private static final Pattern FOUND = Pattern.compile("(?i:" + START + ")\\s*(?=e)");

    private static final int MAX_BYTES = 4 << 20;
    private static final int LONGEST_NAME = 60;

    /**
     * What was pasted.
     *
     * @param variant the user's new variant, if it was one
     */
    public record Pasted(GameInProgress game, Optional<Variant> variant) {}

    private SharedText() {}

    public static boolean isIn(String text) {
        return FOUND.matcher(text).find();
    }

    /** A game, or its variant if nobody has played yet and the rules are those of one of the user's files. */
    public static String of(Catalog catalog, GameInProgress game) {
        Ruleset ruleset = game.ruleset();
        return catalog.find(ruleset.variant())
                .filter(variant -> !game.isBegun()
                        && game.match().wasDealt()
                        && variant.path().isPresent())
                .filter(variant -> ruleset.stage().isPresent()
                        || catalog.ruleset(variant, Map.of())
                                .options()
                                .distinctive()
                                .equals(ruleset.options().distinctive()))
                .map(variant -> of(catalog, variant))
                .orElseGet(() -> encode(fields(game)));
    }

    /** Options at their defaults are left out, since defaults are permanent. */
    private static Map<String, Object> fields(GameInProgress game) {
        Map<String, Object> fields = GameRecord.of(game.withPictures(Map.of())).fields();
        Map<String, Object> options =
                new LinkedHashMap<>(game.ruleset().options().resolved());
        options.keySet()
                .retainAll(Stream.concat(
                                game.ruleset().options().distinctive().keySet().stream(),
                                game.ruleset().declared().stream()
                                        .filter(option -> option.isPersonal())
                                        .map(option -> option.key()))
                        .toList());
        fields.put("options", options);
        return fields;
    }

    /** A variant of the user's, with those of its parents that are the user's too. Any other is a game with no moves. */
    public static String of(Catalog catalog, Variant variant) {
        Ruleset ruleset = catalog.ruleset(variant, Map.of());
        if (variant.path().isEmpty()) {
            return encode(fields(GameInProgress.of(
                    Match.start(ruleset, Match.freshSeed()),
                    Collections.nCopies(ruleset.traits().players(), GameInProgress.HUMAN))));
        }
        Set<String> needs = new TreeSet<>(ruleset.bundles().keySet());
        List<Map<String, String>> files = new ArrayList<>();
        for (Variant each : catalog.ancestry(variant)) {
            each.provider().ifPresent(provider -> needs.add(provider.id()));
            each.path()
                    .ifPresent(path -> files.add(
                            0,
                            new TreeMap<>(Map.of(
                                    "name",
                                    Variant.stem(String.valueOf(path.getFileName())),
                                    "text",
                                    TypedText.read(path, 1)))));
        }
        return encode(new TreeMap<>(Map.of("needs", needs, "files", files)));
    }

    private static String encode(Map<String, Object> fields) {
        Map<String, Object> all = new LinkedHashMap<>(Map.of("format", GameRecord.FORMAT));
        all.putAll(fields);
        byte[] json =
                new GsonBuilder().disableHtmlEscaping().create().toJson(all).getBytes(StandardCharsets.UTF_8);
        if (json.length > MAX_BYTES) {
            throw new BadInputException(Words.of("shared.large"));
        }
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(json))) {
            return START + Base64.getEncoder().withoutPadding().encodeToString(packed.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The compressed stream knows its own end, so whatever follows it is never read. */
    private static JsonFile decode(String text) {
        Matcher start = FOUND.matcher(text);
        if (!start.find()) {
            throw new BadInputException(Words.of("shared.none", START));
        }
        String letters = text.substring(start.end()).replaceAll("[^A-Za-z0-9+/]", "");
        byte[] packed = Base64.getDecoder().decode(letters + "A".repeat(4 - letters.length() % 4));
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] json = in.readNBytes(MAX_BYTES + 1);
            if (json.length > MAX_BYTES) {
                throw new BadInputException(Words.of("shared.large"));
            }
            return JsonFile.read(
                    Words.of("shared").toString(),
                    new StringReader(new String(json, StandardCharsets.UTF_8)),
                    GameRecord.FORMAT);
        } catch (IOException e) {
            throw new BadInputException(Words.of("shared.damaged"));
        }
    }

    /**
     * Opens the game in some text. A variant is first added to the user's own, under a name that is free.
     *
     * @throws BadInputException if the text is damaged, or needs a plug-in that is missing
     */
    public static Pasted paste(Host host, String text) {
        JsonFile json = decode(text);
        NewGames games = new NewGames(host);
        if (!json.has("files")) {
            GameInProgress game = Replay.open(json.name(), GameRecord.read(json), host.catalog(), host.guard());
            return new Pasted(
                    game.match().length() > 0
                            ? game.helped()
                            : game.withPlayers(games.start(game.ruleset(), 1).players()),
                    Optional.empty());
        }
        List<String> missing = new ArrayList<>(json.strings("needs"));
        missing.removeAll(host.catalog().declarations().stream()
                .map(declared -> declared.provider().id())
                .toList());
        if (!missing.isEmpty()) {
            throw new BadInputException(Words.of("record.needs", json.name(), String.join(", ", missing)));
        }
        Optional<Variant> last = Optional.empty();
        for (JsonFile file : json.objects("files")) {
            last = Optional.of(keep(
                    host,
                    file.string("name"),
                    last.map(parent -> extending(file.string("text"), parent)).orElse(file.string("text"))));
        }
        Variant variant = last.orElseThrow(() -> json.wrong("files"));
        return new Pasted(games.start(games.next(variant), Match.freshSeed()), last);
    }

    /** The parent may have had to take another name. */
    private static String extending(String text, Variant parent) {
        String file = String.valueOf(parent.path().orElseThrow().getFileName());
        return text.replaceFirst(
                "(?m)^\\h*extends\\h*=.*$", Matcher.quoteReplacement("extends = " + TomlValues.format(file)));
    }

    /** Pasting the same file twice adds it once. Nothing is written unless the rules work. */
    private static Variant keep(Host host, String name, String text) {
        String plain = name.replaceAll("[^\\p{L}\\p{N}_-]+", "-").replaceAll("^-|-$", "");
        String stem = plain.isEmpty() || plain.length() > LONGEST_NAME ? "pasted" : plain;
        Catalog catalog = host.catalog();
        for (int number = 1; ; number++) {
            Path path = host.home().variants().resolve(stem + (number == 1 ? "" : "-" + number) + ".toml");
            if (Files.exists(path) && !TypedText.read(path, 1).equals(text)) {
                continue;
            }
            Variant draft = catalog.draft(path, text);
            if (catalog.find(draft.id())
                    .filter(holder -> !holder.path().equals(draft.path()))
                    .isEmpty()) {
                catalog.rulesets(draft, Map.of());
                host.catalogs().change(() -> SafeFiles.write(path, text.getBytes(StandardCharsets.UTF_8)));
                return host.catalog().variant(draft.id());
            }
        }
    }
}
