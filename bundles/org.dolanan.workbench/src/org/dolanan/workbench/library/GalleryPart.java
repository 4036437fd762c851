package org.dolanan.workbench.library;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.ScrollingScene;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameStarter;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Composite;

/** The start page: the games as picture cards. One click starts one. */
public final class GalleryPart implements ScrollingScene.Content {
    private static final int TOP = 92;
    private static final int GAP = 18;
    private static final int NARROWEST = 210;
    private static final int TITLE = 38;
    private static final String MORE = "+";

    private final Theme theme;
    private final LibraryModel library;
    private final GameStarter games;
    private final EPartService parts;
    private final ScrollingScene sheet;

    @Inject
    public GalleryPart(Composite parent, Theme theme, LibraryModel library, GameStarter games, EPartService parts) {
        this.parts = parts;
        this.theme = theme;
        this.library = library;
        this.games = games;
        sheet = new ScrollingScene(parent, theme, Words.of("gallery"), this);
        library.follow(parent, sheet::refresh);
    }

    @Focus
    public void focus() {
        sheet.control().setFocus();
    }

    private static int columns(int width) {
        return Math.max(1, Math.min(3, (width - GAP) / (NARROWEST + GAP)));
    }

    private static int cardWidth(int width) {
        return Math.max(60, (width - GAP) / columns(width) - GAP);
    }

    private static int artHeight(int width) {
        return Math.min(190, cardWidth(width) * 3 / 5);
    }

    /** All cards are as tall as the longest description needs. */
    private int cardHeight(int width) {
        return artHeight(width)
                + TITLE
                + 12
                + library.entries().stream()
                        .mapToInt(entry -> description(entry, width).height())
                        .max()
                        .orElse(0);
    }

    private SceneWidgets.Paragraph description(LibraryModel.Entry entry, int width) {
        Text words = entry.game().description().isEmpty()
                ? entry.detail()
                : entry.game().description();
        return SceneWidgets.paragraph(
                theme.painter(),
                words,
                TextStyle.of(12.5, theme.colors().faint()),
                14,
                artHeight(width) + TITLE,
                cardWidth(width) - 28);
    }

    @Override
    public int height(int width) {
        return TOP + (library.entries().size() + columns(width)) / columns(width) * (cardHeight(width) + GAP);
    }

    @Override
    public List<Node> nodes(int width, int from, int to, String hovered) {
        Colors colors = theme.colors();
        List<Node> nodes = new ArrayList<>();
        nodes.add(SceneWidgets.line(
                Words.of("gallery"), TextStyle.of(25, colors.ink()).bold(), GAP + 2, 34, width - 2 * GAP));
        nodes.add(SceneWidgets.line(
                Words.of(library.entries().isEmpty() ? "empty" : "gallery.how"),
                TextStyle.of(14, colors.faint()),
                GAP + 2,
                65,
                width - 2 * GAP));
        int height = cardHeight(width);
        for (int i = 0; i <= library.entries().size(); i++) {
            int y = TOP + i / columns(width) * (height + GAP);
            if (y + height > from && y < to) {
                Node card = i < library.entries().size()
                        ? card(library.entries().get(i), width, height, hovered)
                        : more(cardWidth(width), height, hovered.equals(MORE));
                nodes.add(card.at(GAP + i % columns(width) * (cardWidth(width) + GAP), y));
            }
        }
        return nodes;
    }

    private Node more(int width, int height, boolean hovered) {
        Colors colors = theme.colors();
        Outline plus =
                Outline.from(-14, 0).lineTo(14, 0).moveTo(0, -14).lineTo(0, 14).build();
        return SceneWidgets.choice(
                MORE,
                Words.of("gallery.more"),
                Node.shape(
                                Outline.rect(width, height, 16),
                                Color.CLEAR,
                                hovered ? colors.brand() : colors.line(),
                                hovered ? 2.5 : 1.5)
                        .at(width / 2.0, height / 2.0),
                Node.shape(plus, Color.CLEAR, colors.brand(), 4).at(width / 2.0, height / 2.0 - 20),
                Node.text(
                                Words.of("gallery.more"),
                                TextStyle.of(14, colors.brand()).within(width - 28, 2))
                        .at(width / 2.0, height / 2.0 + 22));
    }

    private Node card(LibraryModel.Entry entry, int pageWidth, int height, String hoveredKey) {
        int width = cardWidth(pageWidth);
        boolean hovered = hoveredKey.equals(entry.game().id());
        Colors colors = theme.colors();
        GameEntry game = entry.game();
        int art = artHeight(pageWidth);
        Outline edge = Outline.rect(width, height, 16);
        return SceneWidgets.choice(
                game.id(),
                Words.of("gallery.play", game.name()),
                Node.shape(edge, colors.card(), hovered ? colors.brand() : colors.line(), hovered ? 2.5 : 1)
                        .at(width / 2.0, height / 2.0),
                LibraryModel.picture(entry, theme.palette(), width - 14, art - 7, 11)
                        .at(width / 2.0, art / 2.0 + 3.5),
                SceneWidgets.line(game.name(), TextStyle.of(17, colors.ink()).bold(), 14, art + 22, width - 28),
                description(entry, pageWidth).node());
    }

    @Override
    public void activate(String key) {
        if (key.equals(MORE)) {
            parts.switchPerspective("org.dolanan.page.plugins");
        }
        library.entries().stream()
                .filter(entry -> entry.game().id().equals(key))
                .forEach(entry -> games.play(entry.featured()));
    }
}
