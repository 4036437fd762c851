package org.dolanan.core.catalog;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.store.Log;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.HouseKeys;
import org.dolanan.core.variant.PartSource;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Spelling;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.VariantFile;
import org.dolanan.core.variant.Where;

/**
 * What is installed at one moment. Listing runs no plug-in code; the methods that give a {@link Ruleset}, and
 * {@link #problems}, do.
 */
public final class Catalog {
    private final List<Declaration> declarations;
    private final Guard guard;
    private final Entries entries;
    private final ParentChain parents;

    /**
     * Sorts what was found.
     *
     * @param loose the files of the user's variants folder
     * @param found the problems met in finding all this
     */
    Catalog(List<Declaration> declarations, Map<Path, VariantFile> loose, List<Problem> found, Guard guard) {
        this.guard = guard;
        this.declarations = List.copyOf(declarations);
        entries = new Entries(declarations);
        entries.problems.addAll(found);
        parents = new ParentChain(entries, loose);
        loose.forEach((path, file) -> {
            try {
                Variant variant = parents.adopt(path, file);
                if (!entries.place(variant)) {
                    entries.problems.add(new Problem(Where.in(file.source()), Words.of("variant.taken", variant.id())));
                }
            } catch (ProblemsException e) {
                entries.problems.addAll(e.problems());
            }
        });
    }

    /** What these declarations would give, with no loose files. Their code runs on the calling thread, with no deadline. */
    public static Catalog of(List<Declaration> declarations) {
        return new Catalog(
                declarations,
                Map.of(),
                List.of(),
                Guard.onCallingThread(new Log(Path.of(System.getProperty("java.io.tmpdir"), "dolanan.log")), () -> 0));
    }

    public List<Declaration> declarations() {
        return declarations;
    }

    public List<GameEntry> games() {
        return List.copyOf(entries.games.values());
    }

    public Optional<GameEntry> game(String id) {
        return Optional.ofNullable(entries.games.get(id));
    }

    public List<Variant> variants() {
        return List.copyOf(entries.variants.values());
    }

    /** A game's variants, its default first. There is always one. */
    public List<Variant> variants(GameEntry game) {
        return variants().stream()
                .filter(variant -> variant.game().equals(game.id()))
                .sorted(Comparator.comparing(variant -> !variant.id().equals(game.defaultVariant())))
                .toList();
    }

    /** The variant that a game's card starts. */
    public Variant featured(GameEntry game) {
        return find(Entries.displaced(game.featuredVariant()))
                .or(() -> find(game.featuredVariant()))
                .orElseGet(() -> variants(game).get(0));
    }

    public List<PartEntry> parts(GameEntry game) {
        return entries.parts.values().stream()
                .filter(part -> part.game().equals(game.id()))
                .toList();
    }

    public PartSource partSource(GameEntry game) {
        return new Resolver(game, parts(game), guard);
    }

    public List<RendererEntry> renderers() {
        return List.copyOf(entries.renderers.values());
    }

    /** A game's renderers, its default first. */
    public List<RendererEntry> renderers(GameEntry game) {
        return renderers().stream()
                .filter(renderer -> renderer.game().equals(game.id()))
                .toList();
    }

    /** The renderers that can draw these rules, the default first. */
    public List<RendererEntry> renderers(Ruleset ruleset) {
        return renderers().stream().filter(renderer -> renderer.fits(ruleset)).toList();
    }

    public List<OpponentEntry> opponents() {
        return List.copyOf(entries.opponents.values());
    }

    /** The opponents that can play these rules, the strongest first. */
    public List<OpponentEntry> opponents(Ruleset ruleset) {
        return opponents().stream()
                .filter(opponent -> opponent.fits(ruleset))
                .sorted(Comparator.comparingInt(opponent -> -opponent.rank()))
                .toList();
    }

    /**
     * The variant with an id, a game's default variant, or the variant in a file.
     *
     * @throws BadInputException if there is none, with the nearest id
     */
    public Variant variant(String name) {
        Variant known = entries.variants.get(Normalizer.normalize(name, Normalizer.Form.NFC));
        if (known != null) {
            return known;
        }
        if (name.matches("(?is).*\\.toml(\\.txt)?")) {
            Path path = Path.of(name).normalize();
            return parents.adopt(path, LooseVariants.read(path));
        }
        return game(name).map(game -> variants(game).get(0)).orElseThrow(() -> unknown(name));
    }

    /** The variant that a file would be if it held this text. */
    public Variant draft(Path path, String text) {
        return parents.adopt(path, VariantFile.parse(path.toString(), text));
    }

    /** What is wrong with one loose file, its options included. */
    List<Problem> problems(Path path, VariantFile file) {
        try {
            rulesets(parents.adopt(path, file), Map.of());
            return List.of();
        } catch (ProblemsException e) {
            return e.problems();
        } catch (BadInputException | PluginFault e) {
            return List.of(new Problem(Where.in(file.source()), Text.literal(String.valueOf(e.getMessage()))));
        }
    }

    private BadInputException unknown(String name) {
        List<String> ids = new ArrayList<>(entries.variants.keySet());
        ids.addAll(entries.games.keySet());
        return new BadInputException(Spelling.nearest(name, ids)
                .map(id -> Words.of("variant.nearest", name, id))
                .orElse(Words.of("variant.unknown", name)));
    }

    /** A variant and then all that it extends. */
    public List<Variant> ancestry(Variant variant) {
        return parents.of(variant);
    }

    /** The variant that one extends. */
    public Optional<Variant> parent(Variant variant) {
        return parents.of(variant).stream()
                .skip(1)
                .findFirst()
                .filter(parent -> parent.path().isPresent() || entries.variants.containsKey(parent.id()))
                .map(parent -> parent.path()
                        .map(path -> parents.adopt(path, parent.file()))
                        .orElse(parent));
    }

    /** The rules of a {@linkplain #variant variant}, with {@code key=value} assignments laid over it. */
    public Ruleset ruleset(String name, String... assignments) {
        return ruleset(variant(name), TomlValues.assignments(List.of(assignments)));
    }

    /**
     * The rules of a variant, with other values laid over it.
     *
     * @throws ProblemsException with all that is wrong
     */
    public Ruleset ruleset(Variant variant, Map<String, Value> overrides) {
        GameEntry game = game(variant.game()).orElseThrow(() -> unknown(variant.id()));
        List<Variant> ancestry = parents.of(variant);
        List<String> bundles = Stream.concat(Stream.of(game.code().provider()), variant.provider().stream())
                .map(Provider::id)
                .toList();
        return guard.call(
                Suspect.of(game.code().contribution(), bundles),
                () -> new Resolver(game, parts(game), guard).resolve(ancestry, overrides));
    }

    /**
     * The rules of each of a variant's stages, or its only rules if it has none or the other values pick one.
     *
     * @throws ProblemsException with all that is wrong in any of them
     */
    public List<Ruleset> rulesets(Variant variant, Map<String, Value> overrides) {
        int count = overrides.containsKey(HouseKeys.STAGE) ? 0 : stages(variant).size();
        if (count == 0) {
            return List.of(ruleset(variant, overrides));
        }
        List<Ruleset> all = new ArrayList<>();
        Set<Problem> problems = new LinkedHashSet<>();
        for (int number = 1; number <= count; number++) {
            Map<String, Value> values = new LinkedHashMap<>(overrides);
            values.putAll(atStage(number));
            try {
                all.add(ruleset(variant, values));
            } catch (ProblemsException e) {
                problems.addAll(e.problems());
            }
        }
        if (!problems.isEmpty()) {
            throw new ProblemsException(List.copyOf(problems));
        }
        return all;
    }

    /** The value that picks a stage. */
    public static Map<String, Value> atStage(int number) {
        return Map.of(HouseKeys.STAGE, new Value(number, Where.in("--stage")));
    }

    /** A variant's stages, as far as they can be read. */
    public List<Stage> stages(Variant variant) {
        return Stage.of(parents.of(variant), new ArrayList<>());
    }

    /** The variant with this very id, if it is still there and has its parents. */
    public Optional<Variant> find(String id) {
        try {
            return Optional.ofNullable(entries.variants.get(id))
                    .map(variant -> parents.of(variant).get(0));
        } catch (ProblemsException orphaned) {
            return Optional.empty();
        }
    }

    public List<SkinEntry> skins(GameEntry game) {
        return entries.skins.values().stream()
                .filter(skin -> skin.game().equals(game.id()))
                .toList();
    }

    /** A game's files of lessons, its own first. */
    public List<CourseEntry> courses(GameEntry game) {
        return entries.courses.stream()
                .filter(course -> course.game().equals(game.id()))
                .toList();
    }

    public boolean hasExamples(GameEntry game) {
        return entries.examples.stream().anyMatch(example -> example.game().equals(game.id()));
    }

    /** The files of ready rules for a game. */
    public List<VariantFile> examples(GameEntry game) {
        return entries.examples.stream()
                .filter(example -> example.game().equals(game.id()))
                .map(ExampleEntry::read)
                .toList();
    }

    /** Rules from fully resolved options, as a record keeps them, whether or not their variant still exists. */
    public Ruleset ruleset(GameEntry game, String variantId, Text name, Map<String, Object> options, Where where) {
        return ruleset(game, variantId, name, options, Optional.empty(), where);
    }

    /** The same, as one of a pack's stages. */
    public Ruleset ruleset(
            GameEntry game,
            String variantId,
            Text name,
            Map<String, Object> options,
            Optional<Stage> stage,
            Where where) {
        return guard.call(
                game.code().suspect(),
                () -> new Resolver(game, parts(game), guard)
                        .prefer(find(variantId).map(parents::of).orElse(List.of()))
                        .resolve(variantId, name, List.of(Value.table(options, where)), stage, where));
    }

    /** The problems that show without running any plug-in: faulty declarations, and variants without their parent. */
    public List<Problem> plainProblems() {
        Set<Problem> problems = new LinkedHashSet<>(entries.problems);
        for (Variant variant : variants()) {
            try {
                problems.addAll(parents.of(variant).get(0).file().problems());
            } catch (ProblemsException e) {
                problems.addAll(e.problems());
            }
        }
        return List.copyOf(problems);
    }

    /**
     * The games, variants, parts, renderers and opponents that are declared but cannot be used. It loads every class and
     * resolves every variant. Skins and lessons are left unread, because a start would wait for their pictures.
     */
    public List<Problem> listedProblems() {
        return problemsOf(source -> true, source -> false);
    }

    /** The same, with what is wrong in the skins and the lessons. */
    public List<Problem> problems() {
        return problemsOf(source -> true, source -> true);
    }

    /** The same for one bundle. */
    public List<Problem> problems(String bundle) {
        return problemsOf(bundle::equals, bundle::equals).stream()
                .filter(problem -> problem.isIn(bundle) || !entries.problems.contains(problem))
                .toList();
    }

    private List<Problem> problemsOf(Predicate<String> bundles, Predicate<String> withSkinsAndLessons) {
        Set<Problem> problems = new LinkedHashSet<>(entries.problems);
        BiConsumer<Code, Supplier<Object>> trial = (code, check) -> {
            try {
                guard.call(code.suspect(), check);
            } catch (ProblemsException e) {
                problems.addAll(e.problems());
            } catch (PluginFault | BadInputException e) {
                problems.add(new Problem(Where.in(code.provider().id()), Text.literal(String.valueOf(e.getMessage()))));
            }
        };
        // Parts go first, so that one which ends the process is not taken for its game.
        Predicate<Code> theirs = code -> bundles.test(code.provider().id());
        entries.parts.values().stream()
                .filter(part -> theirs.test(part.code()))
                .forEach(part -> trial.accept(part.code(), part::load));
        for (GameEntry game : games()) {
            variants(game).stream()
                    .filter(variant ->
                            bundles.test(variant.provider().map(Provider::id).orElse("")))
                    .forEach(variant -> trial.accept(game.code(), () -> rulesets(variant, Map.of())));
        }

        renderers().stream()
                .filter(renderer -> theirs.test(renderer.code()))
                .forEach(renderer -> trial.accept(renderer.code(), renderer::load));
        for (GameEntry game : games()) {
            skins(game).stream()
                    .filter(skin -> withSkinsAndLessons.test(skin.provider().id()))
                    .forEach(skin -> trial.accept(
                            game.code(),
                            () -> skin.verify(renderers(game).stream()
                                    .map(RendererEntry::load)
                                    .toList())));
        }
        entries.courses.stream()
                .filter(course -> withSkinsAndLessons.test(course.provider().id()))
                .forEach(course -> problems.addAll(course.read().verify(this)));
        opponents().stream()
                .filter(opponent -> theirs.test(opponent.code()))
                .forEach(opponent -> trial.accept(opponent.code(), opponent::load));
        return List.copyOf(problems);
    }
}
