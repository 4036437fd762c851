package org.dolanan.workbench.side;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.MoveLine;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.ScrollingScene;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameTabs;
import org.dolanan.workbench.work.LatestQuery;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;

/** The move list. Only the moves in view are described, so a long game costs no more than a short one. */
public final class MovesPart implements ScrollingScene.Content {
    private static final int ROW = 58;
    private static final int START = 34;
    private static final String REPLAY = "replay";

    private final Theme theme;
    private final GameTabs tabs;
    private final ScrollingScene sheet;
    private final LatestQuery describer;
    private List<MoveLine> lines = List.of();
    private List<Object> asked = List.of();
    private Optional<Match> revealed = Optional.empty();
    private int viewer;
    private Text failure = Text.empty();

    @Inject
    public MovesPart(Composite parent, Theme theme, GameTabs tabs, UiJobs jobs) {

        this.theme = theme;
        this.tabs = tabs;
        describer = new LatestQuery(jobs, parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        sheet = new ScrollingScene(parent, theme, Words.of("moves"), this);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sheet.control());
        new Scrubber(parent, tabs);
        tabs.follow(parent, this::gameChanged);
    }

    @Focus
    public void focus() {
        sheet.control().setFocus();
    }

    private void gameChanged() {
        Optional<Match> match = turnBased().map(Snapshot::match);
        int seat = turnBased().map(Snapshot::viewer).orElse(0);
        if (seat != viewer || !match.map(Match::ruleset).equals(revealed.map(Match::ruleset))) {
            viewer = seat;
            lines = List.of();
        }
        if (match.isPresent() && !match.equals(revealed)) {
            sheet.reveal(match.get().played() == 0 ? 0 : top(match.get().played()), ROW + 6);
        } else {
            sheet.refresh();
        }
        revealed = match;
    }

    private Optional<Snapshot> turnBased() {
        return tabs.snapshot().filter(now -> !now.game().ruleset().isRealTime());
    }

    private static int top(int number) {
        return START + (number - 1) * ROW;
    }

    @Override
    public int height(int width) {
        return turnBased().map(now -> top(now.match().length() + 1) + 6).orElse(0);
    }

    @Override
    public List<Node> nodes(int width, int from, int to, String hovered) {
        Colors colors = theme.colors();
        if (tabs.snapshot().isEmpty()) {
            return List.of(SceneWidgets.note(Words.of("moves.none"), colors, width));
        }
        if (turnBased().isEmpty()) {
            return List.of(
                    SceneWidgets.note(Words.of("moves.live"), colors, width),
                    SceneWidgets.button(REPLAY, Words.of("moves.replay"), 150, colors, false, hovered.equals(REPLAY))
                            .at(width / 2.0, 150));
        }
        Snapshot now = turnBased().get();
        describe(now, Math.max(0, (from - START) / ROW), (to - START) / ROW + 1);
        List<Node> nodes = new ArrayList<>();
        // The number would give a deal away.
        boolean secret = now.game().ruleset().traits().hasSecrets()
                && !now.match().status().isOver();
        Text start = secret
                ? Words.of("moves.begin")
                : Words.of("moves.start", Long.toString(now.match().seed()));
        nodes.add(SceneWidgets.choice(
                "0",
                start,
                SceneWidgets.box(
                        4, 4, width - 8, START - 6, 8, colors.ground(now.match().played() == 0, hovered.equals("0"))),
                SceneWidgets.line(start, TextStyle.of(12.5, colors.faint()), 14, START / 2.0 + 1, width - 28)));
        lines.stream()
                .filter(line -> line.number() <= now.match().length()
                        && line.seat() < now.names().size())
                .forEach(line -> nodes.add(row(now, line, width, hovered).at(0, top(line.number()))));
        if (!failure.isEmpty()) {
            nodes.add(SceneWidgets.note(failure, colors, width).at(width / 2.0, from + 420));
        }
        return nodes;
    }

    private void describe(Snapshot now, int first, int last) {
        List<Object> question = List.of(now.match(), now.viewer(), first, last);
        if (!question.equals(asked)) {
            asked = question;
            describer.ask(
                    () -> MoveLine.of(now, first, last),
                    described -> show(described, Text.empty()),
                    why -> show(List.of(), why));
        }
    }

    private void show(List<MoveLine> described, Text why) {
        lines = described;
        failure = why;
        sheet.refresh();
    }

    private Node row(Snapshot now, MoveLine line, int width, String hovered) {
        Colors colors = theme.colors();
        String key = Integer.toString(line.number());
        boolean undone = line.number() > now.match().played();
        Text who = now.names().size() == 1 ? Text.empty() : now.names().get(line.seat());
        Text title = Text.join(" · ", List.of(who, line.name()));

        int indent = 24 + 8 * Integer.toString(now.match().length()).length();
        return SceneWidgets.choice(
                        key,
                        Words.of(
                                undone ? "moves.undone" : "moves.row",
                                line.number(),
                                Text.join(", ", List.of(title, line.summary()))),
                        SceneWidgets.box(
                                4,
                                1,
                                width - 8,
                                ROW - 2,
                                8,
                                colors.ground(line.number() == now.match().played(), hovered.equals(key))),
                        Node.text(
                                        Text.literal(key),
                                        TextStyle.of(13, colors.faint()).aligned(TextStyle.Align.END))
                                .at(indent - 9, 14),
                        SceneWidgets.line(
                                line.name(), TextStyle.of(13.5, colors.ink()).bold(), indent, 14, width - indent - 10),
                        SceneWidgets.line(
                                who.isEmpty() ? line.summary() : who,
                                TextStyle.of(12, colors.faint()),
                                indent,
                                31,
                                width - indent - 10),
                        SceneWidgets.line(
                                who.isEmpty() ? Text.empty() : line.summary(),
                                TextStyle.of(12, colors.ink()),
                                indent,
                                47,
                                width - indent - 10))
                .faded(undone ? 0.5 : 1);
    }

    @Override
    public void activate(String key) {
        tabs.active().ifPresent(board -> {
            if (key.equals(REPLAY)) {
                board.focus();
                board.live().setMode(GameSession.Mode.REPLAY);
            } else {
                board.live().tell(session -> session.goTo(Integer.parseInt(key)));
            }
        });
    }
}
