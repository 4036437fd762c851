package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Status;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.scene.Geometry;
import org.dolanan.core.score.StageProgress;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.eclipse.swt.graphics.Point;

/** The end of a game, below the board or beside it: whichever leaves the board larger. */
final class ResultCard {
    private static final double WIDTH = 300;
    private static final double GAP = 10;

    /** Nodes about the centre of their top edge. */
    private record Block(Node node, double width, double height) {}

    private final Overlays overlays;
    private final Snapshot snapshot;
    private final Colors colors;
    private final List<Block> blocks = new ArrayList<>();
    private final double width;
    private final double height;
    private final double scale;
    private final boolean below;

    ResultCard(Overlays overlays, Snapshot snapshot, Scene board, boolean reviews) {
        this.overlays = overlays;
        this.snapshot = snapshot;
        colors = overlays.theme().colors();
        board.emblem()
                .ifPresent(emblem -> blocks.add(new Block(
                        Node.group(Geometry.miniature(emblem, 130, 120))
                                .labelled(Words.of("result.picture"))
                                .at(0, 70),
                        150,
                        140)));
        blocks.add(facts());
        blocks.add(buttons(reviews));
        Point area = overlays.area();
        double rowWidth = blocks.stream().mapToDouble(Block::width).sum() + GAP;
        double rowHeight = blocks.stream().mapToDouble(Block::height).max().orElseThrow() + GAP;
        double columnHeight = blocks.stream().mapToDouble(Block::height).sum() + GAP;
        double rowScale = Math.min(1, (area.x - 2 * GAP) / rowWidth);
        double columnScale = Math.min(1, (area.y - 2 * GAP) / columnHeight);
        below = Math.min(area.x / board.width(), (area.y - rowHeight * rowScale) / board.height())
                >= Math.min((area.x - WIDTH * columnScale) / board.width(), area.y / board.height());
        width = below ? rowWidth : WIDTH;
        height = below ? rowHeight : columnHeight;
        scale = Math.max(0.1, below ? rowScale : columnScale);
    }

    /** The main button. */
    static OverlayButton first(Snapshot snapshot) {
        return StageProgress.earned(snapshot.game()) > 0
                        && snapshot.game()
                                .ruleset()
                                .stage()
                                .filter(stage -> stage.number() < stage.count())
                                .isPresent()
                ? OverlayButton.NEXT_STAGE
                : OverlayButton.AGAIN;
    }

    SceneCanvas.Margins margins() {
        return below
                ? new SceneCanvas.Margins(0, 0, (int) (height * scale + GAP))
                : new SceneCanvas.Margins(0, (int) (width * scale + GAP), 0);
    }

    Node node() {
        List<Node> nodes = new ArrayList<>(List.of(Node.rect(width, height, 18, colors.card())));
        double along = (below ? -width : -height) / 2 + GAP / 2;
        for (Block block : blocks) {
            nodes.add(Node.group(block.node())
                    .at(below ? along + block.width() / 2 : 0, below ? -block.height() / 2 : along));
            along += below ? block.width() : block.height();
        }
        Point area = overlays.area();
        return Node.group(nodes)
                .keyed(SceneCanvas.OVERLAY + "result")
                .scaled(scale)
                .at(
                        below ? area.x / 2.0 : area.x - GAP - width * scale / 2,
                        below ? area.y - GAP - height * scale / 2 : area.y / 2.0);
    }

    private Block facts() {
        List<Node> rows = new ArrayList<>();
        double y = line(rows, snapshot.verdict(), TextStyle.of(22, colors.ink()).bold(), 8);
        rows.set(0, rows.get(0).labelled(Words.of("result", snapshot.verdict())));
        int resigned = snapshot.match().resigned();
        boolean named = resigned != Match.NOBODY && snapshot.names().size() > 1;
        y = line(
                rows,
                named
                        ? Words.of("result.resigned", snapshot.names().get(resigned))
                        : snapshot.match().status().reason(),
                TextStyle.of(13, colors.faint()),
                y);
        int earned = StageProgress.earned(snapshot.game());
        if (earned > 0) {
            rows.add(StageMap.stars(earned, 15, colors)
                    .labelled(Words.of("result.stars", earned))
                    .at(0, y + 18));
            y += 36;
        }
        rows.add(figures().at(0, y + 26));
        y += 56;
        Text records = Text.join(
                ", ",
                snapshot.records().stream()
                        .map(metric -> Words.of("metric." + metric))
                        .toList());
        y = line(
                rows,
                records.isEmpty() ? Text.empty() : Words.of("result.record", records),
                TextStyle.of(14, colors.brand()).bold(),
                y);
        y = line(
                rows,
                records.isEmpty() && snapshot.game().assisted() ? Words.of("result.assisted") : Text.empty(),
                TextStyle.of(12.5, colors.faint()),
                y);
        y = line(
                rows,
                snapshot.standing()
                        .tally()
                        .map(tally -> tally.text(snapshot.names()))
                        .orElse(Text.empty()),
                TextStyle.of(12.5, colors.ink()),
                y);
        return new Block(Node.group(rows), WIDTH, y + 4);
    }

    /** Adds centred words below a height, and answers with the height below them. */
    private double line(List<Node> rows, Text words, TextStyle style, double top) {
        if (words.isEmpty()) {
            return top;
        }
        TextStyle wrapped = style.within(WIDTH - 24, 3);
        int taken = overlays.theme().painter().extent(words, wrapped).y;
        rows.add(Node.text(words, wrapped).at(0, top + taken / 2.0));
        return top + taken + 3;
    }

    private Node figures() {
        GameInProgress game = snapshot.game();
        Status status = snapshot.match().status();
        Map<Text, Text> figures = new LinkedHashMap<>();
        if (game.ruleset().traits().metrics().contains(Metric.POINTS)) {
            figures.put(
                    Words.of("result.score"),
                    Text.join(
                            " – ",
                            IntStream.range(0, status.seats())
                                    .mapToObj(seat ->
                                            Plates.number(status.score((seat + game.firstPerson()) % status.seats())))
                                    .toList()));
        }
        figures.put(
                Words.of("result.time"),
                game.ruleset().isRealTime() ? Plates.stopwatch(game.elapsed()) : Plates.clock(game.elapsed()));
        if (!game.ruleset().isRealTime()) {
            figures.put(Words.of("result.moves"), Plates.number(snapshot.match().played()));
        }
        TextStyle large = TextStyle.of(20, colors.brand()).bold();
        TextStyle small = TextStyle.of(12.5, colors.faint());
        List<Node> cells = new ArrayList<>();
        double x = 0;
        for (Map.Entry<Text, Text> figure : figures.entrySet()) {
            int cell = 26
                    + Math.max(
                            overlays.theme().painter().width(figure.getValue(), large),
                            overlays.theme().painter().width(figure.getKey(), small));
            cells.add(Node.group(
                            Node.text(figure.getValue(), large).at(0, -9),
                            Node.text(figure.getKey(), small).at(0, 14))
                    .labelled(Text.join(": ", List.of(figure.getKey(), figure.getValue())))
                    .at(x + cell / 2.0, 0));
            x += cell;
        }
        return Node.group(Node.group(cells).at(-x / 2, 0)).scaled(Math.min(1, WIDTH / x));
    }

    private Block buttons(boolean reviews) {
        List<OverlayButton> others = new ArrayList<>(reviews ? List.of(OverlayButton.REVIEW) : List.of());
        others.addAll(List.of(
                OverlayButton.REPLAY,
                snapshot.game().ruleset().stage().isPresent() ? OverlayButton.MAP : OverlayButton.SAME_SEED,
                OverlayButton.DISMISS));
        List<Node> nodes = new ArrayList<>(
                List.of(overlays.button(first(snapshot), WIDTH - 24, true).at(0, 27)));
        for (int i = 0; i < others.size(); i++) {
            boolean alone = i == others.size() - 1 && i % 2 == 0;
            nodes.add(overlays.button(others.get(i), alone ? WIDTH - 24 : WIDTH / 2 - 15, false)
                    .at(alone ? 0 : (i % 2 - 0.5) * (WIDTH / 2 - 9), 71 + i / 2 * 44));
        }
        return new Block(Node.group(nodes), WIDTH, 142);
    }
}
