package org.dolanan.core.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.VariantFile;

/** Sorts declarations into entries. One that is faulty becomes a problem, and does not affect the others. */
final class Entries {
    final Map<String, GameEntry> games = new LinkedHashMap<>();
    final Map<String, Variant> variants = new LinkedHashMap<>();
    final Map<String, PartEntry> parts = new LinkedHashMap<>();
    final Map<String, RendererEntry> renderers = new LinkedHashMap<>();
    final Map<String, OpponentEntry> opponents = new LinkedHashMap<>();
    final Map<String, SkinEntry> skins = new LinkedHashMap<>();
    final List<ExampleEntry> examples = new ArrayList<>();
    final List<CourseEntry> courses = new ArrayList<>();
    final List<Problem> problems = new ArrayList<>();

    private final Set<String> yielding = new HashSet<>();
    private final Map<String, Map<String, String>> translations = new HashMap<>();

    Entries(List<Declaration> declarations) {
        declarations.stream()
                .filter(declared -> declared.element().equals("game"))
                .forEach(this::add);
        // A game's own bundle goes first, so that its variants keep their ids and its renderer is the default.
        declarations.stream()
                .filter(declared -> !declared.element().equals("game"))
                .sorted(Comparator.comparing(declared -> !isFromGamesBundle(declared)))
                .forEach(this::add);
        for (GameEntry game : games.values()) {
            if (variants.values().stream().noneMatch(variant -> variant.game().equals(game.id()))) {
                variants.put(game.id() + "/default", Variant.defaults(game));
            }
        }
    }

    private boolean isFromGamesBundle(Declaration declared) {
        GameEntry game = games.get(declared.optional("game").orElse(""));
        return game != null
                && game.code().provider().id().equals(declared.provider().id());
    }

    private void add(Declaration declared) {
        try {
            switch (declared.point().replaceFirst(".*\\.", "") + "/" + declared.element()) {
                case "rules/game" -> put(games, declared.id(), GameEntry.from(declared));
                case "rules/variant" -> addVariant(declared);
                case "rules/part" -> {
                    PartEntry part = PartEntry.from(declared, game(declared));
                    put(parts, part.game() + "/" + part.option() + "/" + part.id(), part);
                }
                case "renderers/renderer" -> {
                    RendererEntry renderer = RendererEntry.from(declared, game(declared));
                    put(renderers, renderer.id(), renderer);
                }
                case "rules/example" -> examples.add(ExampleEntry.from(declared, game(declared)));
                case "rules/lessons" -> courses.add(CourseEntry.from(declared, game(declared)));
                case "renderers/skin" -> {
                    SkinEntry skin = SkinEntry.from(declared, game(declared));
                    put(skins, skin.game() + "/" + skin.id(), skin);
                }
                case "opponents/opponent" -> addOpponent(declared);
                default ->
                    throw new BadInputException(Words.of("declared.element", declared.element(), declared.point()));
            }
        } catch (BadInputException e) {
            problems.add(new Problem(declared.where(), e.reason()));
        }
    }

    private void addOpponent(Declaration declared) {
        if (OpponentEntry.RESERVED.contains(declared.id())) {
            throw new BadInputException(Words.of("declared.taken", declared.id()));
        }
        declared.optional("game").ifPresent(id -> game(declared));
        put(opponents, declared.id(), OpponentEntry.from(declared));
    }

    private void addVariant(Declaration declared) {
        String path = declared.required("file");
        String id = game(declared).id() + "/" + Variant.stem(path);
        try (InputStream in = declared.file("file").openStream()) {
            VariantFile file = VariantFile.read(declared.provider().id() + "/" + path, in)
                    .translated(translations.computeIfAbsent(
                            declared.provider().id(),
                            bundle -> declared.provider().translations()));
            if (!place(new Variant(id, file, Optional.of(declared.provider()), Optional.empty()))) {
                throw new BadInputException(Words.of("declared.taken", id));
            }
            declared.optional("since").ifPresent(release -> yielding.add(id));
        } catch (IOException e) {
            throw new BadInputException(Words.of("declared.file", declared.element(), path));
        }
    }

    /**
     * Lists a variant under its id, and says whether it could. A name that a later release added gives way to one of the
     * user's, which may be older, and stays in the list under {@link #displaced}.
     */
    boolean place(Variant variant) {
        Variant holder = variants.putIfAbsent(variant.id(), variant);
        if (holder == null || !yielding.remove(variant.id())) {
            return holder == null;
        }
        variants.put(variant.id(), variant);
        variants.putIfAbsent(
                displaced(holder.id()),
                new Variant(displaced(holder.id()), holder.file(), holder.provider(), holder.path()));
        return true;
    }

    /** The id of a shipped variant whose own is the user's. */
    static String displaced(String id) {
        return id + "-built-in";
    }

    private GameEntry game(Declaration declared) {
        String id = declared.required("game");
        GameEntry game = games.get(id);
        if (game == null) {
            throw new BadInputException(Words.of("declared.game", declared.element(), id));
        }
        return game;
    }

    private static <T> void put(Map<String, T> entries, String id, T entry) {
        if (entries.putIfAbsent(id, entry) != null) {
            throw new BadInputException(Words.of("declared.taken", id));
        }
    }
}
