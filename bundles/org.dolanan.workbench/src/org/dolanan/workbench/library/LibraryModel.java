package org.dolanan.workbench.library;

import java.nio.file.Path;
import java.text.Collator;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Palette;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.CourseEntry;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.lesson.LessonInCourse;
import org.dolanan.core.present.RendererChoice;
import org.dolanan.core.present.Viewport;
import org.dolanan.core.record.Autosaves;
import org.dolanan.core.record.GameRecord;
import org.dolanan.core.scene.Geometry;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.canvas.UiListeners;
import org.dolanan.workbench.play.GameTabs;
import org.dolanan.workbench.side.ScoresPart;
import org.dolanan.workbench.work.LatestQuery;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** What the library and the gallery show. It is worked out in the background, and again when anything changes. */
public final class LibraryModel {
    /** One game. */
    record Entry(
            GameEntry game,
            Variant featured,
            List<Variant> variants,
            Text detail,
            Text progress,
            Optional<Scene> thumbnail) {
        /** How far the player has got, or else what the game offers. */
        Text status() {
            return progress.isEmpty() ? detail : progress;
        }
    }

    /** A course, and how much of it has been done. */
    record Lessons(CourseEntry entry, Text name, int done, int count) {}

    /** A game that was played lately. */
    record Played(Path file, Text title, Text detail, boolean over) {}

    private record Loaded(List<Entry> entries, List<Lessons> courses, List<Played> played) {}

    private static final int MOST_PLAYED = 8;

    private final Host host;
    private final UiJobs jobs;
    private final Theme theme;
    private final GameTabs games;
    private final UiListeners listeners = new UiListeners();
    private List<Entry> entries = List.of();
    private List<Problem> problems = List.of();
    private List<Lessons> courses = List.of();
    private List<Played> played = List.of();
    private Optional<LatestQuery> loader = Optional.empty();
    private String lastSeen = "";
    private boolean unchecked;

    public LibraryModel(Host host, UiJobs jobs, Theme theme, GameTabs games) {
        this.host = host;
        this.jobs = jobs;
        this.theme = theme;
        this.games = games;
    }

    List<Entry> entries() {
        return entries;
    }

    List<Lessons> courses() {
        return courses;
    }

    List<Played> played() {
        return played;
    }

    List<Problem> problems() {
        return problems;
    }

    void follow(Control owner, Runnable changed) {
        listeners.add(owner, changed);
        if (loader.isEmpty()) {
            Shell shell = owner.getShell();
            loader = Optional.of(new LatestQuery(jobs, shell));
            host.catalogs().addListener(() -> jobs.onUi(shell, this::catalogChanged));
            games.follow(shell, this::gameChanged);
            catalogChanged();
        }
    }

    private void catalogChanged() {
        Catalog catalog = host.catalog();
        entries = games(catalog).stream()
                .map(game -> new Entry(
                        game,
                        catalog.featured(game),
                        catalog.variants(game),
                        Text.empty(),
                        Text.empty(),
                        Optional.empty()))
                .toList();
        listeners.tell();
        unchecked = true;
        load();
    }

    /** This resolves every variant, so it waits until the games have their pictures. */
    private void check(Catalog catalog) {
        unchecked = false;
        jobs.run(() -> catalog.listedProblems(), found -> {
            problems = catalog == host.catalog() ? found : problems;
            listeners.tell();
        });
    }

    /** A game's progress can have changed only when another tab comes up, or a game begins or ends. */
    private void gameChanged() {
        String seen = games.snapshot()
                .map(now -> now.game().ruleset().variant()
                        + now.match().status().isOver()
                        + (now.match().played() > 0)
                        + (now.match().played() > 1))
                .orElse("");
        if (!seen.equals(lastSeen)) {
            lastSeen = seen;
            load();
        }
    }

    private void load() {
        Catalog catalog = host.catalog();
        Palette palette = theme.palette();
        loader.orElseThrow()
                .ask(
                        () -> new Loaded(
                                games(catalog).stream()
                                        .map(game ->
                                                entry(game, catalog.featured(game), catalog.variants(game), palette))
                                        .toList(),
                                games(catalog).stream()
                                        .flatMap(game -> catalog.courses(game).stream())
                                        .map(this::lessons)
                                        .toList(),
                                host.autosaves().recent(MOST_PLAYED).stream()
                                        .flatMap(recent -> played(recent, catalog).stream())
                                        .toList()),
                        loaded -> {
                            entries = loaded.entries();
                            courses = loaded.courses();
                            played = loaded.played();
                            listeners.tell();
                            if (unchecked) {
                                check(catalog);
                            }
                        },
                        jobs::complain);
    }

    private Lessons lessons(CourseEntry entry) {
        Course course = entry.read();
        int count = course.lessons().size();
        return new Lessons(
                entry,
                course.name(),
                Math.min(count, LessonInCourse.done(host.settings(), entry).size()),
                count);
    }

    /** A game whose plug-in has gone is left out. */
    private static Optional<Played> played(Autosaves.Recent recent, Catalog catalog) {
        GameRecord record = recent.record();
        Text name = catalog.find(record.variant()).map(Variant::name).orElse(Text.literal(record.name()));
        ZonedDateTime when = recent.when().atZone(ZoneId.systemDefault());
        Text detail = when.toLocalDate().equals(LocalDate.now())
                ? Words.of(
                        "today",
                        DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT).format(when))
                : Text.literal(
                        DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).format(when));
        return catalog.game(record.game())
                .map(game -> new Played(recent.file(), Ruleset.title(game, name), detail, record.over()));
    }

    private static List<GameEntry> games(Catalog catalog) {
        return catalog.games().stream()
                .sorted(Comparator.comparing(game -> game.name().toString(), Collator.getInstance()))
                .toList();
    }

    private Entry entry(GameEntry game, Variant featured, List<Variant> variants, Palette palette) {
        try {
            Ruleset ruleset = host.ruleset(featured, Map.of());
            Text detail = Words.of("detail", variants.size(), ruleset.traits().players());
            Scene thumbnail = RendererChoice.of(host, ruleset, Map.of())
                    .thumbnail(host.guard(), ruleset, new Viewport(300, 190, palette, 0));
            return new Entry(game, featured, variants, detail, progress(ruleset, variants), Optional.of(thumbnail));
        } catch (BadInputException | PluginFault e) {
            return new Entry(game, featured, variants, Words.of("faulty"), Text.empty(), Optional.empty());
        }
    }

    private Text progress(Ruleset ruleset, List<Variant> variants) {
        if (variants.stream()
                .anyMatch(variant -> host.autosaves().unfinished(variant.id()).isPresent())) {
            return Words.of("progress");
        }
        try {
            Metric metric = ruleset.traits().metrics().get(0);
            Long best = host.scores().table(ruleset).bests().get(metric);
            return best == null || ruleset.traits().players() > 1
                    ? Text.empty()
                    : Words.of("best", ScoresPart.value(metric, best));
        } catch (BadInputException unreadable) {
            return Words.of("scores.faulty");
        }
    }

    /** A game's first position on its table, filling a box. */
    static Node picture(Entry entry, Palette palette, double width, double height, double radius) {
        Paint ground = entry.thumbnail().flatMap(Scene::background).orElse(palette.table());
        Node table = Node.rect(width, height, radius, ground);
        return entry.thumbnail()
                .map(scene ->
                        Node.group(table, Geometry.miniature(Node.group(scene.nodes()), width * 0.88, height * 0.86)))
                .orElse(table);
    }
}
