package org.dolanan.core.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dolanan.api.option.Option;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Code;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.OpponentEntry;
import org.dolanan.core.catalog.PartEntry;
import org.dolanan.core.catalog.Provider;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.house.HouseRenderer;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Computer;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.player.Effort;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Binder;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.Where;
import org.dolanan.testkit.Conformance;

/** Finds a way to put each kind of contribution to work. */
final class TrialTasks {
    private static final int OPPONENT_MOVES = 6;
    /** Drawing takes most of a trial's time, so a quick one draws only this many of a game's variants, and plays all. */
    private static final int DRAWN_WHEN_QUICK = 8;

    private static final Effort THOUGHT = Effort.ofNodes(50);

    private final Host host;
    private final Catalog catalog;
    private final int games;

    TrialTasks(Host host, int games) {
        this.host = host;
        this.catalog = host.catalog();
        this.games = games;
    }

    List<TrialTask> of(List<String> bundles) {
        Predicate<Code> theirs = code -> bundles.contains(code.provider().id());
        List<TrialTask> all = new ArrayList<>();
        for (GameEntry game : catalog.games()) {
            catalog.parts(game).stream()
                    .filter(part -> theirs.test(part.code()))
                    .forEach(part -> all.add(new TrialTask(part.code().suspect(), () -> part(part, game))));
            bundles.forEach(bundle -> all.addAll(variants(game, bundle)));
        }
        catalog.renderers().stream()
                .filter(renderer -> theirs.test(renderer.code()) && !drawsVariants(renderer))
                .forEach(renderer -> all.add(new TrialTask(
                        renderer.code().suspect(),
                        () -> conformance(catalog.ruleset(renderer.game()))
                                .withRenderer(new HouseRenderer(renderer.load()))
                                .check())));
        catalog.opponents().stream()
                .filter(opponent -> theirs.test(opponent.code()))
                .forEach(opponent -> all.add(new TrialTask(opponent.code().suspect(), () -> opponent(opponent))));
        return all;
    }

    private List<TrialTask> variants(GameEntry game, String bundle) {
        List<TrialTask> tasks = new ArrayList<>();
        for (Variant variant : catalog.variants(game)) {
            if (variant.provider().map(Provider::id).equals(Optional.of(bundle))) {
                boolean drawn = games > Trial.QUICK || tasks.size() < DRAWN_WHEN_QUICK;
                tasks.add(new TrialTask(
                        new Suspect("variant " + variant.id(), Set.of(bundle)), () -> variant(variant, drawn)));
            }
        }
        return tasks;
    }

    /** Whether it is the usual renderer of its own bundle's game, and so is tried with that game's variants. */
    private boolean drawsVariants(RendererEntry renderer) {
        return catalog.game(renderer.game())
                .filter(game -> game.code()
                                .provider()
                                .id()
                                .equals(renderer.code().provider().id())
                        && catalog.renderers(game).get(0).equals(renderer))
                .isPresent();
    }

    /** @param drawn by the game's usual renderer, which must be able to draw any variant */
    private long variant(Variant variant, boolean drawn) {
        List<Ruleset> stages = catalog.rulesets(variant, Map.of());
        return stages.stream()
                .mapToLong(ruleset -> stage(ruleset, (games + stages.size() - 1) / stages.size(), drawn))
                .sum();
    }

    private long stage(Ruleset ruleset, int count, boolean drawn) {
        Conformance<Object, Object> plain = conformance(ruleset).games(count);
        return catalog.renderers(ruleset).stream()
                .filter(renderer -> drawn)
                .findFirst()
                .map(renderer -> plain.withRenderer(new HouseRenderer(renderer.load())))
                .orElse(plain)
                .check();
    }

    private Conformance<Object, Object> conformance(Ruleset ruleset) {
        return Conformance.of(ruleset.rules())
                .startingAt(Check.fixedStart(ruleset))
                .games(games);
    }

    /** Makes the part's rules. Whether they play well depends on the other options, so that is left to variants. */
    private long part(PartEntry part, GameEntry game) {
        Option<?> option = game.load().options().stream()
                .filter(each -> each.key().equals(part.option())
                        && Set.of(Option.Kind.PART, Option.Kind.PARTS).contains(each.kind()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Words.of("trial.option", part.game(), part.option())));
        List<Problem> problems = new ArrayList<>();
        Where where = Where.in(part.code().provider().id());
        Object named = option.kind() == Option.Kind.PARTS ? List.of(part.id()) : part.id();
        new Binder(catalog.partSource(game), problems)
                .bind(List.of(option), Map.of(option.key(), Value.of(named, where)), where);
        if (!problems.isEmpty()) {
            throw new ProblemsException(problems);
        }
        return 0;
    }

    /** A few moves in the first variant of each game that it claims to play. */
    private long opponent(OpponentEntry opponent) {
        opponent.load();
        long moves = 0;
        for (GameEntry game : catalog.games()) {
            boolean own = opponent.game().isEmpty() || opponent.game().equals(game.id());
            Optional<Ruleset> fitting = catalog.variants(game).stream()
                    .filter(variant -> own && variant.path().isEmpty())
                    .flatMap(this::usable)
                    .filter(opponent::fits)
                    .findFirst();
            moves += fitting.map(ruleset -> play(opponent, ruleset)).orElse(0);
        }
        return moves;
    }

    private Stream<Ruleset> usable(Variant variant) {
        try {
            return Stream.of(host.ruleset(variant, Map.of()));
        } catch (BadInputException | PluginFault anotherPlugInsFault) {
            return Stream.empty();
        }
    }

    private int play(OpponentEntry opponent, Ruleset ruleset) {
        ComputerSpec seat = ComputerSpec.named(opponent.id(), catalog, ruleset).with(THOUGHT);
        Match match = Match.start(ruleset, 1);
        try (Computer computer = new Computer(seat, host, (task, done) -> {})) {
            while (match.played() < OPPONENT_MOVES && !match.status().isOver()) {
                Computer.Answer answer = computer.move(match);
                if (answer.fault().isPresent()) {
                    throw new BadInputException(Words.of(
                            "trial.position", answer.fault().get().reason(), ruleset.variant(), match.position()));
                }
                match = match.after(answer.moves().get(0));
            }
        }
        return match.played();
    }
}
