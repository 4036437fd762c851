package org.dolanan.core.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.CourseEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.catalog.Stage;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.house.FiringCounts;
import org.dolanan.core.house.HouseRenderer;
import org.dolanan.core.house.RuleEdits;
import org.dolanan.core.language.RuleSource;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.match.Match;
import org.dolanan.core.record.RunLengths;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.HouseKeys;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Spelling;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Where;
import org.dolanan.testkit.Breach;
import org.dolanan.testkit.Conformance;

/**
 * One check of a variant.
 *
 * @param variant an id, or the path of a file
 * @param seed of the first game
 */
public record Check(String variant, List<String> assignments, long seed, int games) {
    public static final int USUAL_GAMES = 30;

    static final int MOVES_SHOWN = 300;
    private static final Duration LEAST_TIME = Duration.ofSeconds(60);
    private static final Duration TIME_PER_GAME = Duration.ofSeconds(2);

    /** Validates here, and then plays in a child JVM. Interrupting the thread kills the child. */
    public CheckResult run(Host host) {
        Variant found;
        long stages;
        try {
            if (variant.matches("(?is).*\\.toml") && Course.isOne(Path.of(variant))) {
                return new CheckResult(
                        Course.read(Path.of(variant)).verify(host.catalog()), List.of(), List.of(), 0, 0);
            }
            found = host.catalog().variant(variant);
            stages = host.catalog().rulesets(found, TomlValues.assignments(assignments)).stream()
                    .filter(each -> each.stage().isPresent())
                    .count();
        } catch (ProblemsException e) {
            return CheckResult.failed(e.problems());
        } catch (BadInputException | PluginFault e) {
            return CheckResult.failed(
                    List.of(new Problem(Where.in(variant), Text.literal(String.valueOf(e.getMessage())))));
        }
        Path report = host.home().cache().resolve("check-" + UUID.randomUUID() + ".json");
        List<String> arguments =
                new ArrayList<>(List.of("check", "--report=" + report, "--seed=" + seed, "--games=" + games));
        assignments.forEach(assignment -> arguments.add("--set=" + assignment));
        arguments.addAll(List.of("--", variant));
        Duration limit = LEAST_TIME.plus(TIME_PER_GAME.multipliedBy(games + stages * StageTrial.TRIES));
        try {
            OptionalInt code = ChildJvm.run(host, List.of(), arguments, limit, () -> false);
            if (Files.exists(report)) {
                return CheckResult.read(report);
            }
            Text why = code.isEmpty()
                    ? Words.of("child.slow", limit.toSeconds())
                    : Words.of("child.died", code.getAsInt());
            return CheckResult.failed(List.of(new Problem(
                    Where.in(found.file().source()),
                    Words.of("again", why, command("check") + " --seed " + seed + " --games " + games))));
        } finally {
            report.toFile().delete();
        }
    }

    /** Plays the games in this JVM, with no guard. The child does this. */
    public CheckResult play(Host host) {
        Catalog catalog = host.catalog();
        Variant found = catalog.variant(variant);
        List<Ruleset> rulesets = catalog.rulesets(found, TomlValues.assignments(assignments));

        List<Problem> lessons = catalog.courses(rulesets.get(0).game()).stream()
                .map(CourseEntry::read)
                .filter(course -> course.variant().equals(found.id()))
                .flatMap(course -> course.verify(catalog).stream())
                .toList();
        if (!lessons.isEmpty()) {
            return CheckResult.failed(lessons);
        }
        int each = (games + rulesets.size() - 1) / rulesets.size();
        long moves = 0;
        for (Ruleset ruleset : rulesets) {
            List<String> picked = new ArrayList<>(assignments);
            ruleset.stage()
                    .filter(stage -> rulesets.size() > 1)
                    .ifPresent(stage -> picked.add(HouseKeys.STAGE + "=" + stage.number()));
            CheckResult result = new Check(variant, picked, seed, each).play(catalog, found, ruleset);
            if (!result.isOk()) {
                return result;
            }
            moves += result.moves();
        }
        CheckResult advice = advise(host, found, rulesets);
        return new CheckResult(List.of(), advice.warnings(), advice.stages(), each * rulesets.size(), moves);
    }

    /** The warnings about rules that are known to play, and how often the computer wins their stages. */
    CheckResult advise(Host host, Variant found, List<Ruleset> rulesets) {
        List<Problem> warnings = new ArrayList<>(missingLooks(host.catalog(), found, rulesets.get(0)));
        List<StageTrial> stages = new ArrayList<>();
        for (Ruleset ruleset : rulesets) {
            ruleset.stage().ifPresent(stage -> {
                stages.add(StageTrial.of(host, ruleset, seed));
                if (stages.get(stages.size() - 1).winRate() == 0) {
                    warnings.add(new Problem(
                            stage.where(), Words.of("stage.never", stage.number(), stage.name(), StageTrial.TRIES)));
                }
            });
        }
        warnings.addAll(neverFired(
                rulesets,
                (games + rulesets.size() - 1) / rulesets.size(),
                host.catalog().ancestry(found)));
        return new CheckResult(List.of(), warnings, stages, 0, 0);
    }

    private static List<Problem> missingLooks(Catalog catalog, Variant found, Ruleset ruleset) {
        Map<String, List<String>> known = Map.of(
                "skin",
                        catalog.skins(ruleset.game()).stream()
                                .map(SkinEntry::id)
                                .toList(),
                "renderer",
                        catalog.renderers(ruleset).stream()
                                .map(entry -> entry.id().replaceFirst(".*/", ""))
                                .toList());
        return ruleset.prefers().entrySet().stream()
                .filter(wish -> !known.getOrDefault(wish.getKey(), List.of())
                        .contains(wish.getValue().replaceFirst(".*/", "")))
                .map(wish -> new Problem(
                        Variant.inherited(catalog.ancestry(found), wish.getKey())
                                .orElseThrow()
                                .where(),
                        Words.of(
                                "look.missing",
                                wish.getKey(),
                                wish.getValue(),
                                Spelling.advice(wish.getValue(), known.getOrDefault(wish.getKey(), List.of())))))
                .toList();
    }

    /** The position that every game of some rules begins from, or nothing if each is dealt anew. */
    static String fixedStart(Ruleset ruleset) {
        return ruleset.stage().filter(stage -> stage.seed().isPresent()).isPresent()
                ? Match.start(ruleset, 1).position()
                : ruleset.house().start();
    }

    private CheckResult play(Catalog catalog, Variant found, Ruleset ruleset) {
        Where where =
                ruleset.stage().map(Stage::where).orElse(Where.in(found.file().source()));
        try {
            Conformance<Object, Object> conformance = Conformance.of(ruleset.rules())
                    .startingAt(fixedStart(ruleset))
                    .fromSeed(seed)
                    .games(games);
            for (RendererEntry renderer : catalog.renderers(ruleset)) {
                conformance = conformance.withRenderer(new HouseRenderer(renderer.load()));
            }
            List<String> unsaid = ruleset.house().sentences().stream()
                    .flatMap(text -> text.missingKeys().stream())
                    .distinct()
                    .toList();
            if (!unsaid.isEmpty()) {
                return CheckResult.failed(
                        List.of(new Problem(where, Words.of("rules.unsaid", String.join(", ", unsaid)))));
            }
            return new CheckResult(List.of(), List.of(), List.of(), games, conformance.check());
        } catch (PluginFault fault) {
            return CheckResult.failed(List.of(new Problem(where, fault.reason())));
        } catch (Breach breach) {
            String seeded = " --seed " + breach.seed();
            if (breach.moves().size() >= Conformance.LONGEST_GAME
                    && !ruleset.house().isPlain()) {
                return CheckResult.failed(List.of(endless(ruleset, catalog.ancestry(found), breach)));
            }
            Text message = Words.of("again", breach.contract() + ".", command("check") + seeded + " --games 1");
            String moves = command("play") + seeded + " --moves " + quoted(RunLengths.compress(breach.moves()));
            return CheckResult.failed(List.of(new Problem(
                    where, breach.moves().size() > MOVES_SHOWN ? message : Words.of("moves", message, moves))));
        }
    }

    private List<Problem> neverFired(List<Ruleset> rulesets, int each, List<Variant> ancestry) {
        Map<String, Integer> fired = new LinkedHashMap<>();
        rulesets.forEach(ruleset -> FiringCounts.of(ruleset, seed, each, Long.MAX_VALUE)
                .counts()
                .forEach(count -> fired.merge(count.rule(), count.games(), Integer::sum)));
        fired.values().removeIf(count -> count > 0);
        return fired.keySet().stream()
                .map(rule ->
                        new Problem(placeOf(rule, ancestry), Words.of("rules.never", rule, each * rulesets.size())))
                .toList();
    }

    /** Names the rule that fired most, and gives the moves up to the first position that came twice, if one soon did. */
    private Problem endless(Ruleset ruleset, List<Variant> ancestry, Breach breach) {
        Optional<String> busiest = FiringCounts.of(ruleset, breach.seed(), 1, 1).counts().stream()
                .filter(count -> count.moves() > 0)
                .max(Comparator.comparingLong(FiringCounts.Count::moves))
                .map(FiringCounts.Count::rule);
        Set<String> seen = new HashSet<>();
        Match match = Match.start(ruleset, breach.seed());
        while (seen.add(match.position()) && match.played() < MOVES_SHOWN) {
            match = match.play(breach.moves().get(match.played()));
        }
        String seeded = " --seed " + breach.seed();
        Text cause = Text.join(
                " ",
                List.of(
                        Text.literal(breach.contract() + "."),
                        busiest.map(rule -> Words.of("rules.endless", rule)).orElse(Text.empty())));
        return new Problem(
                placeOf(busiest.orElse(""), ancestry),
                Words.of(
                        "moves",
                        Words.of("again", cause, command("check") + seeded + " --games 1"),
                        command("play") + seeded + " --moves " + quoted(RunLengths.compress(match.moves()))));
    }

    private static Where placeOf(String rule, List<Variant> ancestry) {
        return ancestry.stream()
                .flatMap(each -> RuleEdits.rulesOf(each.file()).stream())
                .filter(source -> source.name().equals(rule))
                .map(RuleSource::where)
                .findFirst()
                .orElse(Where.in(ancestry.get(0).file().source()));
    }

    private String command(String name) {
        return "dolanan " + name + " " + quoted(variant)
                + assignments.stream().map(each -> " --set " + quoted(each)).collect(Collectors.joining());
    }

    /** A word as a POSIX shell will read it back. */
    private static String quoted(String word) {
        return word.matches("[\\w./=,:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
