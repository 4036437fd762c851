package org.dolanan.workbench.side;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.score.Result;
import org.dolanan.core.score.ScoreTable;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.ScrollingScene;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameStarter;
import org.dolanan.workbench.work.LatestQuery;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.swt.widgets.Composite;

/** The results under the rules being played, the best first. */
public final class ScoresPart implements ScrollingScene.Content {
    private static final int ROW = 50;
    private static final int HEAD = 30;

    private final Host host;
    private final Theme theme;
    private final GameStarter games;
    private final ScrollingScene sheet;
    private final LatestQuery reader;
    private List<Object> asked = List.of();
    private List<Result> ranked = List.of();
    private List<Text> headlines = List.of();
    private Text note = Words.of("scores.none");

    @Inject
    public ScoresPart(Composite parent, Host host, Theme theme, GameStarter games, UiJobs jobs) {
        this.host = host;
        this.theme = theme;
        this.games = games;
        reader = new LatestQuery(jobs, parent);
        sheet = new ScrollingScene(parent, theme, Words.of("scores"), this);
        games.tabs().follow(parent, this::gameChanged);
        gameChanged();
    }

    /** A metric's value in words. */
    public static Text value(Metric metric, long value) {
        return switch (metric) {
            case POINTS -> Plates.number(value);
            case FEWEST_MOVES -> Words.of("scores.moves", value);
            case LEAST_TIME -> Plates.stopwatch(Duration.ofMillis(value));
        };
    }

    @Focus
    public void focus() {
        sheet.control().setFocus();
    }

    private void gameChanged() {
        Optional<Ruleset> playing =
                games.tabs().snapshot().map(now -> now.game().ruleset());
        List<Object> question = List.of(playing, games.tabs().snapshot().map(Snapshot::scoreEntries));
        if (!question.equals(asked)) {
            asked = question;
            ScoreTable empty = new ScoreTable(List.of(Metric.POINTS), List.of());
            reader.ask(
                    () -> playing.map(host.scores()::table).orElse(empty),
                    table -> show(table, Words.of("scores.none")),
                    why -> show(empty, why));
        }
    }

    private void show(ScoreTable table, Text ifEmpty) {
        ranked = table.ranked();
        note = ifEmpty;
        List<Text> lines = new ArrayList<>();
        if (ranked.stream().anyMatch(result -> !result.against().isEmpty())) {
            Map<String, Long> tally =
                    ranked.stream().collect(Collectors.groupingBy(Result::outcome, Collectors.counting()));
            lines.add(Words.of(
                    "scores.tally",
                    tally.getOrDefault("won", 0L),
                    tally.getOrDefault("ended", 0L),
                    tally.getOrDefault("lost", 0L)));
        }
        table.bests().forEach((metric, best) -> lines.add(Words.of("scores.best." + metric, value(metric, best))));
        headlines = lines;
        sheet.refresh();
    }

    @Override
    public int height(int width) {
        return 16 + headlines.size() * HEAD + ranked.size() * ROW;
    }

    @Override
    public List<Node> nodes(int width, int from, int to, String hovered) {
        Colors colors = theme.colors();
        if (ranked.isEmpty()) {
            return List.of(SceneWidgets.note(note, colors, width));
        }
        List<Node> nodes = new ArrayList<>();
        for (Text headline : headlines) {
            nodes.add(SceneWidgets.line(
                    headline, TextStyle.of(14, colors.brand()).bold(), 14, 24 + nodes.size() * HEAD, width - 28));
        }
        for (int i = 0; i < ranked.size(); i++) {
            int y = 12 + headlines.size() * HEAD + i * ROW;
            if (y + ROW > from && y < to) {
                nodes.add(row(i, width, hovered).at(0, y));
            }
        }
        return nodes;
    }

    private Node row(int place, int width, String hovered) {
        Colors colors = theme.colors();
        Result result = ranked.get(place);
        List<Text> figures = new ArrayList<>();
        games.tabs()
                .snapshot()
                .ifPresent(now -> now.game()
                        .ruleset()
                        .traits()
                        .metrics()
                        .forEach(metric -> result.value(metric).ifPresent(value -> figures.add(value(metric, value)))));
        if (!result.against().isEmpty() || figures.isEmpty() || result.outcome().equals(Result.UNFINISHED)) {
            figures.add(Words.of((result.against().isEmpty() ? "scores.alone." : "scores.") + result.outcome()));
        }
        List<Text> notes = new ArrayList<>(List.of(result.assisted() ? Words.of("scores.assisted") : Text.empty()));
        notes.add(Text.literal(DateTimeFormatter.ofLocalizedDate(FormatStyle.SHORT)
                .format(result.when().atZone(ZoneId.systemDefault()))));
        result.against().forEach(player -> notes.add(ComputerSpec.nameOf(player, host.catalog())));
        Text title = Text.join(" · ", figures);
        Text detail = Text.join(" · ", notes);
        String key = Integer.toString(place);
        return SceneWidgets.choice(
                key,
                Words.of("scores.row", place + 1, title, detail),
                SceneWidgets.box(4, 1, width - 8, ROW - 2, 8, colors.ground(false, hovered.equals(key))),
                Node.text(
                                Plates.number(place + 1),
                                TextStyle.of(13, colors.faint()).aligned(TextStyle.Align.END))
                        .at(31, 16),
                SceneWidgets.line(title, TextStyle.of(13.5, colors.ink()).bold(), 40, 16, width - 50),
                SceneWidgets.line(
                        hovered.equals(key) ? Words.of("scores.again") : detail,
                        TextStyle.of(12, colors.faint()),
                        40,
                        35,
                        width - 50));
    }

    @Override
    public void activate(String key) {
        games.openDeal(ranked.get(Integer.parseInt(key)).seed());
    }
}
