package org.dolanan.workbench.library;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.ScrollingScene;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameStarter;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;

/** The list of games, in which the one being played shows its variants. */
public final class LibraryPart implements ScrollingScene.Content {
    private static final int GAME_HEIGHT = 62;
    private static final int VARIANT_HEIGHT = 26;
    private static final int ITEM_HEIGHT = 44;
    private static final int HEADING_HEIGHT = 34;
    private static final String PROBLEMS = "!";

    private final Theme theme;
    private final LibraryModel library;
    private final GameStarter games;
    private final UiJobs jobs;
    private final org.eclipse.swt.widgets.Text search;
    private final ScrollingScene sheet;
    private final LibraryRows rows = new LibraryRows();
    private String playing = "";
    private boolean atStart;

    @Inject
    public LibraryPart(Composite parent, Theme theme, LibraryModel library, GameStarter games, UiJobs jobs) {
        this.theme = theme;
        this.library = library;
        this.games = games;
        this.jobs = jobs;
        GridLayoutFactory.fillDefaults()
                .extendedMargins(8, 6, 6, 0)
                .spacing(0, 8)
                .applyTo(parent);
        search = new org.eclipse.swt.widgets.Text(parent, SWT.SEARCH | SWT.ICON_CANCEL);
        search.setMessage(Words.of("search").toString());
        search.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = search.getMessage()));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
        sheet = new ScrollingScene(parent, theme, Words.of("library"), this);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sheet.control());
        search.addListener(SWT.Modify, event -> sheet.refresh());
        search.addListener(SWT.DefaultSelection, event -> {
            if (event.detail != SWT.ICON_CANCEL) {
                // The first whose own name matches, or else the first variant that matches at all.
                List<LibraryRows.Row> found = rows();
                found.stream()
                        .filter(row -> row instanceof LibraryRows.GameRow game
                                        && LibraryRows.matches(
                                                search.getText(),
                                                game.entry().game().name())
                                || row instanceof LibraryRows.VariantRow one
                                        && LibraryRows.matches(
                                                search.getText(), one.variant().name()))
                        .findFirst()
                        .or(() -> found.stream()
                                .filter(LibraryRows.VariantRow.class::isInstance)
                                .findFirst())
                        .ifPresent(this::choose);
            }
        });
        games.tabs().follow(parent, () -> {
            if (!playing().equals(playing) || isAtStart() != atStart) {
                playing = playing();
                atStart = isAtStart();
                sheet.refresh();
            }
        });
        library.follow(parent, sheet::refresh);
    }

    @Focus
    public void focus() {
        if (!search.isFocusControl() && !sheet.control().isFocusControl()) {
            search.setFocus();
        }
    }

    private String playing() {
        return games.tabs()
                .snapshot()
                .map(now -> now.game().ruleset().variant())
                .orElse("");
    }

    private boolean isAtStart() {
        return games.tabs().isAtStart() && search.getText().isBlank();
    }

    private List<LibraryRows.Row> rows() {
        return isAtStart() ? LibraryRows.atStart(library) : rows.of(library.entries(), search.getText(), playing());
    }

    private static int height(LibraryRows.Row row) {
        if (row instanceof LibraryRows.CourseRow || row instanceof LibraryRows.PlayedRow) {
            return ITEM_HEIGHT;
        }
        return row instanceof LibraryRows.GameRow
                ? GAME_HEIGHT
                : row instanceof LibraryRows.HeadingRow ? HEADING_HEIGHT : VARIANT_HEIGHT;
    }

    private Node draw(LibraryRows.Row row, int width, boolean hovered) {
        if (row instanceof LibraryRows.RegionRow region) {
            return region(region, width, hovered);
        }
        if (row instanceof LibraryRows.HeadingRow heading) {
            return Node.group(SceneWidgets.line(
                    heading.name(), TextStyle.of(13, theme.colors().brand()).bold(), 10, 21, width - 14));
        }
        if (row instanceof LibraryRows.CourseRow course) {
            LibraryModel.Lessons lessons = course.lessons();
            return item(
                    row.key(),
                    lessons.name(),
                    Words.of(lessons.done() == 0 ? "lessons" : "lessons.done", lessons.count(), lessons.done()),
                    width,
                    hovered);
        }
        if (row instanceof LibraryRows.PlayedRow played) {
            return item(row.key(), played.game().title(), played.game().detail(), width, hovered);
        }
        return row instanceof LibraryRows.GameRow game
                ? game(game.entry(), width, hovered)
                : variant(((LibraryRows.VariantRow) row).variant(), width, hovered);
    }

    private Node item(String key, Text title, Text detail, int width, boolean hovered) {
        Colors colors = theme.colors();
        return SceneWidgets.choice(
                key,
                Text.join(", ", List.of(title, detail)),
                SceneWidgets.box(2, 1, width - 4, ITEM_HEIGHT - 2, 8, colors.ground(false, hovered)),
                SceneWidgets.line(title, TextStyle.of(13.5, colors.ink()), 10, 14, width - 14),
                SceneWidgets.line(detail, TextStyle.of(12, colors.faint()), 10, 31, width - 14));
    }

    private Node region(LibraryRows.RegionRow region, int width, boolean hovered) {
        Colors colors = theme.colors();
        return SceneWidgets.choice(
                region.key(),
                Words.of(region.open() ? "region.open" : "region.closed", region.name(), region.variants()),
                SceneWidgets.box(14, 1, width - 16, VARIANT_HEIGHT - 2, 7, colors.ground(false, hovered)),
                Node.shape(Outline.polygon(-3, -5, 5, 0, -3, 5), colors.faint())
                        .turned(region.open() ? 90 : 0)
                        .at(28, VARIANT_HEIGHT / 2.0),
                SceneWidgets.line(
                        region.name(), TextStyle.of(13, colors.faint()).bold(), 42, VARIANT_HEIGHT / 2.0, width - 76),
                Node.text(
                                Plates.number(region.variants()),
                                TextStyle.of(12, colors.faint()).aligned(TextStyle.Align.END))
                        .at(width - 10, VARIANT_HEIGHT / 2.0));
    }

    @Override
    public int height(int width) {
        return rows().stream().mapToInt(row -> height(row)).sum()
                + (library.problems().isEmpty() ? 0 : 48);
    }

    @Override
    public List<Node> nodes(int width, int from, int to, String hovered) {
        Colors colors = theme.colors();
        List<Node> nodes = new ArrayList<>();
        int y = 0;
        for (LibraryRows.Row row : rows()) {
            if (y + height(row) > from && y < to) {
                nodes.add(draw(row, width, hovered.equals(row.key())).at(0, y));
            }
            y += height(row);
        }
        if (y == 0 && !isAtStart()) {
            nodes.add(SceneWidgets.note(Words.of(search.getText().isBlank() ? "empty" : "search.none"), colors, width));
        }
        if (!library.problems().isEmpty()) {
            Text count = Words.of("problems", library.problems().size());
            nodes.add(SceneWidgets.choice(
                            PROBLEMS,
                            count,
                            SceneWidgets.box(2, 8, width - 4, 34, 8, colors.warning()),
                            SceneWidgets.line(count, TextStyle.of(13, colors.ink()), 12, 25, width - 24))
                    .at(0, y == 0 ? 130 : y));
        }
        return nodes;
    }

    private Node game(LibraryModel.Entry entry, int width, boolean hovered) {
        Colors colors = theme.colors();
        GameEntry game = entry.game();
        Node icon = game.icon()
                .map(picture -> Node.crop(picture, 40, 40, Outline.rect(40, 40, 9), 0, 0))
                .orElseGet(() -> LibraryModel.picture(entry, theme.palette(), 40, 40, 9));
        return SceneWidgets.choice(
                game.id(),
                Text.join(", ", List.of(game.name(), entry.status())),
                SceneWidgets.box(
                        2,
                        2,
                        width - 4,
                        GAME_HEIGHT - 4,
                        10,
                        colors.ground(playing().startsWith(game.id() + "/"), hovered)),
                icon.at(26, GAME_HEIGHT / 2.0),
                Node.text(
                                game.name(),
                                TextStyle.of(14, colors.ink())
                                        .bold()
                                        .aligned(TextStyle.Align.START)
                                        .within(width - 56, 1))
                        .at(53, 19),
                Node.text(
                                entry.status(),
                                TextStyle.of(11.5, colors.faint())
                                        .aligned(TextStyle.Align.START)
                                        .within(width - 56, 2))
                        .at(53, 42));
    }

    private Node variant(Variant variant, int width, boolean hovered) {
        Colors colors = theme.colors();
        int indent = isAtStart() ? 10 : 26;
        Text name = variant.path().isPresent() && !isAtStart() ? Words.of("yours", variant.name()) : variant.name();
        TextStyle style = playing().equals(variant.id())
                ? TextStyle.of(13.5, colors.brand()).bold()
                : TextStyle.of(13.5, colors.ink());
        return SceneWidgets.choice(
                variant.id(),
                name,
                SceneWidgets.box(
                        indent - 8, 1, width - indent + 6, VARIANT_HEIGHT - 2, 7, colors.ground(false, hovered)),
                SceneWidgets.line(name, style, indent, VARIANT_HEIGHT / 2.0, width - indent - 4));
    }

    @Override
    public void activate(String key) {
        if (key.equals(PROBLEMS)) {
            jobs.complain(Text.join(
                    "\n\n",
                    library.problems().stream().limit(12).map(Problem::text).toList()));
        }
        rows().stream().filter(row -> row.key().equals(key)).findFirst().ifPresent(this::choose);
    }

    private void choose(LibraryRows.Row row) {
        if (row instanceof LibraryRows.RegionRow region) {
            rows.toggle(region);
            sheet.refresh();
        } else if (row instanceof LibraryRows.CourseRow course) {
            games.learn(course.lessons().entry(), 0);
        } else if (row instanceof LibraryRows.PlayedRow played) {
            games.resume(played.game().file());
        } else {
            games.play(
                    row instanceof LibraryRows.GameRow game
                            ? game.entry().featured()
                            : ((LibraryRows.VariantRow) row).variant());
        }
    }
}
