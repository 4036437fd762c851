package org.dolanan.workbench.play;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.CourseEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.lesson.LessonInCourse;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.record.Replay;
import org.dolanan.core.text.Words;
import org.dolanan.mods.Mods;
import org.dolanan.workbench.work.UiJobs;

/** Decides which game a tab gets: a new one, a saved one, or one from last time. UI thread only. */
public final class GameStarter implements BoardOwner {
    private static final String OPEN = "open-games";
    private static final String ACTIVE = "active-game";

    /** A real-time game begins by itself, so Undo leads back from it for this long. */
    private static final Duration JUST_BEGUN = Duration.ofSeconds(10);

    private record Restored(List<GameTab> games, List<Path> waiting, List<Text> failures) {}

    private final Host host;
    private final UiJobs jobs;
    private final GameTabs tabs;
    private final SuspendedGames suspended;
    private Consumer<String> disabler = bundle -> {};
    private String suspendedInFront = "";

    public GameStarter(Host host, Mods mods, UiJobs jobs, GameTabs tabs) {
        this.host = host;
        this.jobs = jobs;
        this.tabs = tabs;
        suspended = new SuspendedGames(host, mods, jobs, this::reopen);
        host.catalogs()
                .addListener(() -> jobs.onUi(() -> {
                    tabs.boards().forEach(board -> board.live().retry());
                    suspended.resume(() -> {});
                }));
    }

    public GameTabs tabs() {
        return tabs;
    }

    /** Saves and closes the games whose rules come from any of some bundles. They open again when those are back. */
    public void suspend(Set<String> bundles) {
        for (GameTab tab : tabs.all()) {
            Ruleset ruleset = tab.game().ruleset();
            if (!Collections.disjoint(
                    bundles,
                    SuspendedGames.bundles(
                            host.catalog(), ruleset.variant(), ruleset.bundles().keySet()))) {
                if (tab.lesson().isEmpty()) {
                    suspended.add(tab.autosave());
                }
                suspendedInFront = tabs.front().equals(Optional.of(tab)) ? tab.name() : suspendedInFront;
                tabs.close(tab);
            }
        }
    }

    private void reopen(GameTab tab) {
        if (tabOf(tab.autosave()).isEmpty()) {
            tabs.add(tab);
            if (tab.name().equals(suspendedInFront) || tabs.all().size() == 1) {
                tabs.select(tab);
            }
        }
    }

    private Optional<GameTab> tabOf(Path autosave) {
        return tabs.all().stream()
                .filter(tab -> tab.autosave().equals(autosave))
                .findFirst();
    }

    /** Goes to a variant's game, once any that was waiting for its plug-in is open again. */
    public void playAfterResuming(Variant variant) {
        suspended.resume(() -> play(variant));
    }

    /** Says how a board disables a plug-in that failed. */
    public void onDisable(Consumer<String> action) {
        disabler = action;
    }

    @Override
    public void disable(String bundle) {
        disabler.accept(bundle);
    }

    @Override
    public void gameChanged() {
        tabs.gameChanged();
    }

    /** Opens the games that were open last time, and then the one that the command line asked for. */
    public void restore(Optional<GameInProgress> asked) {
        String active = host.settings().get(ACTIVE, "");
        jobs.run(this::read, restored -> {
            restored.games().forEach(tabs::add);
            restored.waiting().forEach(suspended::add);
            suspended.resume(() -> {});
            asked.ifPresentOrElse(
                    this::open,
                    () -> tabs.all().stream()
                            .max(Comparator.comparing(tab -> tab.name().equals(active)))
                            .ifPresent(tabs::activate));
            tabs.start(this::remember);
            if (!restored.failures().isEmpty()) {
                jobs.complain(Words.of("restore.failed", Text.join("\n", restored.failures())));
            }
        });
    }

    private void remember() {
        String open = autosaves().stream()
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(" "));
        host.settings()
                .put(Map.of(OPEN, open, ACTIVE, tabs.front().map(GameTab::name).orElse("")));
    }

    private Restored read() {
        Restored restored = new Restored(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (String name : host.settings().get(OPEN, "").split(" ")) {
            try {
                if (name.matches("[\\w.-]+")
                        && Files.isRegularFile(host.autosaves().named(name))) {
                    Path file = host.autosaves().named(name);
                    if (Replay.canOpen(file, host.catalog())) {
                        restored.games().add(new GameTab(suspended.read(file), file));
                    } else {
                        restored.waiting().add(file);
                    }
                }
            } catch (BadInputException | PluginFault e) {
                restored.failures().add(host.explain(e));
            }
        }
        return restored;
    }

    /**
     * Goes to a variant's tab, or else resumes its unfinished game, or else starts one. A game that began before the user
     * changed the variant's file is passed over.
     */
    public void play(Variant variant) {
        NewGames games = new NewGames(host);
        jobs.run(() -> games.next(variant), ruleset -> {
            Predicate<GameTab> fits = tab -> tab.lesson().isEmpty()
                    && tab.game().ruleset().variant().equals(variant.id())
                    && (variant.path().isEmpty()
                            || ruleset.stage().isPresent()
                            || tab.game()
                                    .ruleset()
                                    .options()
                                    .distinctive()
                                    .equals(ruleset.options().distinctive()));
            Supplier<Optional<GameTab>> open =
                    () -> tabs.all().stream().filter(fits).reduce((first, last) -> last);
            List<Path> inUse = autosaves();
            // Asked twice, because the second click of a double click must not open a second tab.
            open.get()
                    .ifPresentOrElse(
                            tabs::activate,
                            () -> jobs.run(
                                    () -> resumed(variant)
                                            .filter(fits)
                                            .orElseGet(() -> fresh(
                                                    games.start(ruleset, Match.freshSeed()), inUse, Optional.empty())),
                                    tab -> {
                                        tabs.activate(open.get().orElseGet(() -> tabs.add(tab)));
                                        tabs.closeSpent();
                                        if (ruleset.stage().isPresent()) {
                                            tabs.active().ifPresent(BoardPart::showMap);
                                        }
                                    }));
        });
    }

    private Optional<GameTab> resumed(Variant variant) {
        try {
            return host.autosaves().unfinished(variant.id()).map(file -> new GameTab(suspended.read(file), file));
        } catch (BadInputException unplayable) {
            jobs.onUi(() -> jobs.complain(Words.of("restore.failed", unplayable.reason())));
            return Optional.empty();
        }
    }

    /** Goes to the tab of an autosave, or opens one. */
    public void resume(Path autosave) {
        jobs.run(() -> new GameTab(suspended.read(autosave), autosave), tab -> {
            tabs.activate(tabOf(autosave).orElseGet(() -> tabs.add(tab)));
            tabs.closeSpent();
        });
    }

    /** The number 0 stands for the first lesson that has not been done. */
    @Override
    public void learn(CourseEntry course, int number) {
        Optional<LessonInCourse> shown = tabs.front().flatMap(GameTab::lesson);
        if (shown.filter(place -> place.entry().equals(course)
                        && number > place.course().lessons().size())
                .isPresent()) {
            host.catalog().game(course.game()).map(host.catalog()::featured).ifPresent(this::play);
            return;
        }
        jobs.run(() -> LessonInCourse.of(host, course, number), place -> {
            // A lesson is never saved, so its file only tells its tab from the others.
            GameTab tab = new GameTab(
                    place.exercise().game(), host.autosaves().named("lesson"), Optional.empty(), Optional.of(place));
            if (tabs.front().flatMap(GameTab::lesson).isPresent()) {
                tabs.replaceFront(tab);
            } else {
                tabs.activate(tabs.add(tab));
            }
            tabs.closeSpent();
        });
    }

    @Override
    public boolean isPlayPage() {
        return true;
    }

    @Override
    public void command(String name) {
        tabs.execute(name);
    }

    /** Opens a game in a new tab. */
    @Override
    public void open(GameInProgress game) {
        tabs.activate(tabs.add(fresh(game, autosaves(), Optional.empty())));
    }

    /** Opens a game in place of the present one, which stays among the autosaves, and which Undo brings back. */
    public void replace(GameInProgress game) {
        Optional<GameInProgress> left = tabs.snapshot().map(Snapshot::game);
        if (left.isEmpty()) {
            open(game);
            return;
        }
        boolean begun = tabs.active().orElseThrow().live().current().isBegun();
        tabs.replaceFront(fresh(
                game, autosaves(), tabs.front().flatMap(tab -> begun ? Optional.of(tab.autosave()) : tab.replaced())));
        if (begun && !left.get().match().status().isOver() && !game.hasGuests()) {
            jobs.onUi(() -> tabs.active().ifPresent(board -> board.remark(Words.of("replaced"))));
        }
    }

    /** Whether the game in front has only just replaced another. */
    public boolean canGoBack() {
        return tabs.front()
                        .filter(tab -> !tab.game().hasGuests())
                        .flatMap(GameTab::replaced)
                        .isPresent()
                && tabs.active()
                        .map(board -> board.live().current())
                        .filter(game -> game.ruleset().isRealTime()
                                ? game.elapsed().compareTo(JUST_BEGUN) < 0
                                : !game.isBegun())
                        .isPresent();
    }

    public void goBack() {
        Optional<GameTab> from = tabs.front();
        from.flatMap(GameTab::replaced)
                .ifPresent(file -> jobs.run(() -> new GameTab(suspended.read(file), file), tab -> {
                    if (tabs.front().equals(from)) {
                        tabOf(file).ifPresentOrElse(tabs::activate, () -> tabs.replaceFront(tab));
                    }
                }));
    }

    /** Starts the present game's rules again with the same players. */
    @Override
    public void again(boolean sameSeed) {
        Optional<LessonInCourse> lesson = tabs.front().flatMap(GameTab::lesson);
        if (lesson.isPresent()) {
            learn(lesson.get().entry(), lesson.get().number());
            return;
        }
        tabs.snapshot()
                .map(Snapshot::match)
                .ifPresent(match -> deal(
                        sameSeed ? match.seed() : Match.freshSeed(),
                        sameSeed ? match.startPosition() : "",
                        this::replace));
    }

    /** The same from a seed, in a new tab. */
    public void openDeal(long seed) {
        deal(seed, "", game -> open(game.withPlayers(game.storedPlayers())));
    }

    @Override
    public void playStage(int number) {
        NewGames games = new NewGames(host);
        tabs.snapshot()
                .map(now -> now.game().ruleset().variant())
                .ifPresent(id -> jobs.run(
                        () -> games.start(
                                games.ruleset(host.catalog().variant(id), Catalog.atStage(number)), Match.freshSeed()),
                        this::replace));
    }

    private void deal(long seed, String position, Consumer<GameInProgress> then) {
        tabs.snapshot()
                .map(Snapshot::game)
                .ifPresent(game -> jobs.run(() -> new NewGames(host).again(game, seed, position), then));
    }

    private GameTab fresh(GameInProgress game, List<Path> open, Optional<Path> replaced) {
        List<Path> kept = Stream.concat(open.stream(), replaced.stream()).toList();
        return new GameTab(game, host.autosaves().fresh(game.ruleset().variant(), kept), replaced, Optional.empty());
    }

    private List<Path> autosaves() {
        return Stream.concat(tabs.all().stream().map(GameTab::autosave), suspended.files().stream())
                .distinct()
                .toList();
    }
}
