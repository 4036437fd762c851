package org.dolanan.workbench.side;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.review.Review;
import org.dolanan.core.review.Reviewer;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.ScrollingScene;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameTabs;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The review of a finished game: who was ahead, and the worst mistakes. It is made in the background, when asked for. */
public final class ReviewPart implements ScrollingScene.Content {
    private static final String ID = "org.dolanan.part.review";
    private static final String START = "start";
    private static final String CANCEL = "cancel";
    private static final String MISTAKE = "mistake:";
    private static final int MARGIN = 12;

    private final Host host;
    private final Theme theme;
    private final GameTabs tabs;
    private final UiJobs jobs;
    private final ScrollingScene sheet;

    /** By the last match of each open game. */
    private final Map<Match, Review> reviews = new HashMap<>();

    private Optional<Job> running = Optional.empty();
    private Optional<Match> reviewed = Optional.empty();
    private Text failure = Text.empty();
    private double progress;

    /** Brings the pane forward, and starts the review. */
    public static final class Show {
        @CanExecute
        public boolean canExecute(GameTabs tabs) {
            return finished(tabs).isPresent();
        }

        @Execute
        public void execute(GameTabs tabs, EPartService parts) {
            tabs.setBoardOnly(false);
            if (parts.showPart(ID, EPartService.PartState.ACTIVATE).getObject() instanceof ReviewPart pane) {
                pane.start();
            }
        }
    }

    @Inject
    public ReviewPart(Composite parent, Host host, Theme theme, GameTabs tabs, UiJobs jobs) {
        this.host = host;
        this.theme = theme;
        this.tabs = tabs;
        this.jobs = jobs;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        sheet = new ScrollingScene(parent, theme, Words.of("review"), this);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(sheet.control());
        new Scrubber(parent, tabs);
        tabs.follow(parent, this::gameChanged);
        parent.addListener(SWT.Dispose, event -> cancel());
    }

    @Focus
    public void focus() {
        sheet.control().setFocus();
    }

    private static Optional<Match> finished(GameTabs tabs) {
        return tabs.snapshot()
                .filter(now -> !now.game().ruleset().isRealTime())
                .flatMap(now -> now.standing().finished());
    }

    private void gameChanged() {
        reviews.keySet()
                .retainAll(tabs.boards().stream()
                        .flatMap(board -> board.snapshot().standing().finished().stream())
                        .toList());
        if (!reviewed.equals(finished(tabs))) {
            cancel();
        }
        sheet.refresh();
    }

    private void cancel() {
        running.ifPresent(Job::cancel);
        running = Optional.empty();
        reviewed = Optional.empty();
        failure = Text.empty();
    }

    private void start() {
        finished(tabs)
                .filter(end -> !reviews.containsKey(end) && running.isEmpty())
                .ifPresent(end -> {
                    GameInProgress game = tabs.snapshot().orElseThrow().game().with(end);
                    reviewed = Optional.of(end);
                    progress = 0;
                    running = Optional.of(jobs.job(
                            monitor -> Reviewer.review(
                                    host, game, Reviewer.usualEffort(end), done -> show(end, () -> progress = done)),
                            review -> show(end, () -> {
                                reviews.put(end, review);
                                running = Optional.empty();
                            }),
                            why -> show(end, () -> {
                                failure = why;
                                running = Optional.empty();
                            })));
                    running.get().schedule();
                });
        sheet.refresh();
    }

    private void show(Match end, Runnable change) {
        jobs.onUi(sheet.control(), () -> {
            if (reviewed.equals(Optional.of(end))) {
                change.run();
                sheet.refresh();
            }
        });
    }

    private Optional<Review> review() {
        return finished(tabs).map(reviews::get);
    }

    @Override
    public int height(int width) {
        return review().map(review -> layOut(review, width, "", new ArrayList<>()))
                .orElse(0);
    }

    @Override
    public List<Node> nodes(int width, int from, int to, String hovered) {
        Colors colors = theme.colors();
        List<Node> nodes = new ArrayList<>();
        if (finished(tabs).isEmpty()) {
            nodes.add(SceneWidgets.note(
                    Words.of(
                            tabs.snapshot()
                                            .filter(now -> now.game().ruleset().isRealTime())
                                            .isPresent()
                                    ? "review.live"
                                    : "review.none"),
                    colors,
                    width));
        } else if (review().isPresent()) {
            layOut(review().get(), width, hovered, nodes);
        } else {
            String key = running.isPresent() ? CANCEL : START;
            nodes.add(SceneWidgets.note(
                    running.isPresent()
                            ? Words.of("review.progress", progress)
                            : failure.isEmpty() ? Words.of("review.offer") : failure,
                    colors,
                    width));
            if (running.isPresent()) {
                nodes.add(SceneWidgets.box(MARGIN, 112, width - 2 * MARGIN, 6, 3, colors.line()));
                nodes.add(SceneWidgets.box(MARGIN, 112, (width - 2 * MARGIN) * progress, 6, 3, colors.brand()));
            }
            nodes.add(SceneWidgets.button(
                            key,
                            Words.of("review." + key),
                            Math.min(190, width - 2 * MARGIN),
                            colors,
                            running.isEmpty(),
                            hovered.equals(key))
                    .at(width / 2.0, 160));
        }
        return nodes;
    }

    /** Adds the review's nodes, and answers with their height. */
    private int layOut(Review review, int width, String hovered, List<Node> nodes) {
        Snapshot now = tabs.snapshot().orElseThrow();
        Colors colors = theme.colors();
        TextStyle heading = TextStyle.of(13.5, colors.ink()).bold();
        TextStyle small = TextStyle.of(12, colors.faint());
        boolean alone = now.names().size() == 1;
        int y = write(nodes, Words.of(alone ? "review.course" : "review.lead"), heading, 10, width);
        y = write(nodes, alone ? Text.empty() : now.names().get(review.seat()), small, y, width);
        nodes.add(new LeadGraph(review, colors, width - 2 * MARGIN)
                .node(now.match().played(), hovered)
                .at(MARGIN, y));
        y = write(
                nodes,
                now.names().size() == 2
                        ? now.names().get(1 - review.seat())
                        : alone ? Text.empty() : Words.of("review.others"),
                small,
                y + LeadGraph.HEIGHT + 2,
                width);
        y = write(
                        nodes,
                        Words.of(review.mistakes().isEmpty() ? "review.clean" : "review.mistakes"),
                        heading,
                        y + 10,
                        width)
                + 2;
        for (Review.Mistake mistake : review.mistakes()) {
            String key = MISTAKE + review.mistakes().indexOf(mistake);
            Text title = Words.of(
                    "review.move",
                    mistake.played() + 1,
                    Text.join(" · ", List.of(alone ? Text.empty() : now.names().get(mistake.seat()), mistake.name())));
            Text detail = Words.of("review.better", mistake.verdict(), mistake.better());
            List<Node> words = new ArrayList<>();
            int end = write(
                            words,
                            detail,
                            small,
                            write(words, title, TextStyle.of(13, colors.ink()), y + 6, width),
                            width)
                    + 4;
            Node ground = SceneWidgets.box(
                    4,
                    y,
                    width - 8,
                    end - y,
                    8,
                    colors.ground(mistake.played() == now.match().played(), hovered.equals(key)));
            nodes.add(SceneWidgets.choice(key, Text.join(". ", List.of(title, detail)), ground, Node.group(words)));
            y = end + 2;
        }
        return y + 8;
    }

    private int write(List<Node> nodes, Text words, TextStyle style, int y, int width) {
        SceneWidgets.Paragraph paragraph =
                SceneWidgets.paragraph(theme.painter(), words, style, MARGIN, y, width - 2 * MARGIN);
        nodes.add(paragraph.node());
        return y + paragraph.height() + 2;
    }

    @Override
    public void activate(String key) {
        if (key.equals(START)) {
            start();
        } else if (key.equals(CANCEL)) {
            cancel();
            sheet.refresh();
        } else {
            int number = Integer.parseInt(key.substring(key.indexOf(':') + 1));
            LiveGame live = tabs.active().orElseThrow().live();
            if (key.startsWith(MISTAKE)) {
                Review.Mistake mistake = review().orElseThrow().mistakes().get(number);
                live.showMove(mistake.played(), mistake.betterMove());
            } else {
                live.tell(session -> session.goTo(number));
            }
        }
    }
}
