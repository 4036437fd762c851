package org.dolanan.workbench.side;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.core.review.Review;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;

/** Who was ahead at each move of a game: above the middle line the reviewed seat, and below it the others. */
record LeadGraph(Review review, Colors colors, double width) {
    static final String MOVE = "move:";
    static final int HEIGHT = 110;

    private static final int MOST_COLUMNS = 40;
    private static final int MOST_POINTS = 400;
    private static final Color MISTAKE = Color.rgb(0xD9534A);

    private double x(int played) {
        return width * played / Math.max(1, review.leads().size() - 1);
    }

    /** One player's score only grows, so its line starts from the bottom. */
    private double y(double lead) {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        (review.end().status().seats() == 1 ? review.leads() : List.of(-1.0, 1.0)).forEach(range::accept);
        return 4 + (HEIGHT - 8) * (range.getMax() - lead) / Math.max(1e-9, range.getMax() - range.getMin());
    }

    /** From its top left corner. */
    Node node(int played, String hovered) {
        List<Double> leads = review.leads();
        double base = review.end().status().seats() == 1 ? HEIGHT : HEIGHT / 2.0;
        Outline.Builder area = Outline.from(0, base);
        int last = leads.size() - 1;
        IntStream.rangeClosed(0, Math.min(last, MOST_POINTS))
                .map(point -> (int) ((long) point * last / Math.max(1, Math.min(last, MOST_POINTS))))
                .forEach(move -> area.lineTo(x(move), y(leads.get(move))));
        List<Node> nodes = new ArrayList<>(List.of(
                SceneWidgets.box(0, 0, width, HEIGHT, 6, colors.card()),
                Node.shape(
                        area.lineTo(width, base).close().build(), colors.brand().withAlpha(0.3), colors.brand(), 1.5),
                SceneWidgets.box(x(Math.min(played, last)) - 1, 0, 2, HEIGHT, 0, colors.ink())));
        review.mistakes()
                .forEach(mistake ->
                        nodes.add(Node.shape(Outline.polygon(0, -5, 5, 0, 0, 5, -5, 0), MISTAKE, colors.card(), 1)
                                .at(x(mistake.played()), y(leads.get(mistake.played())))));
        int columns = Math.min(leads.size(), MOST_COLUMNS);
        for (int column = 0; column < columns; column++) {
            int move = (int) ((long) column * last / Math.max(1, columns - 1));
            String ahead = review.end().status().seats() == 1
                    ? "alone"
                    : leads.get(move) > 0 ? "ahead" : leads.get(move) < 0 ? "behind" : "level";
            nodes.add(SceneWidgets.choice(
                    MOVE + move,
                    Words.of("review.at." + ahead, move),
                    SceneWidgets.box(
                            width * column / columns,
                            0,
                            width / columns,
                            HEIGHT,
                            0,
                            colors.ink().withAlpha(hovered.equals(MOVE + move) ? 0.12 : 0))));
        }
        return Node.group(nodes);
    }
}
