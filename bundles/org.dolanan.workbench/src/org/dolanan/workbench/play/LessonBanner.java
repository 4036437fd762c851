package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.lesson.Lesson;
import org.dolanan.core.lesson.LessonInCourse;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.paint.Painter;

/**
 * What a lesson says, above its board.
 *
 * @param done the numbers of the course's lessons that have been done
 */
record LessonBanner(LessonInCourse place, Set<Integer> done, Exercise.Verdict verdict, boolean hinted) {
    static final String LESSON = SceneCanvas.OVERLAY + "lesson:";

    private static final int MARGIN = 16;
    private static final int DOT = 24;

    Text status() {
        Lesson lesson = place.exercise().lesson();
        return switch (verdict) {
            case OPEN -> Text.join(" ", List.of(lesson.task(), hinted ? lesson.hint() : Text.empty()));
            case DONE -> lesson.done().isEmpty() ? Words.of("lesson.done") : lesson.done();
            case FAILED -> Text.join(" ", List.of(Words.of("lesson.failed"), lesson.hint()));
        };
    }

    Footer footer() {
        return switch (verdict) {
            case OPEN ->
                Footer.saying(
                        Text.empty(),
                        OverlayButton.HINT,
                        OverlayButton.RETRY,
                        place.isLast() ? OverlayButton.PLAY_GAME : OverlayButton.SKIP);
            case DONE ->
                Footer.asking(
                        Text.empty(),
                        place.isLast() ? OverlayButton.PLAY_GAME : OverlayButton.NEXT_LESSON,
                        OverlayButton.RETRY);
            case FAILED -> Footer.asking(Text.empty(), OverlayButton.RETRY);
        };
    }

    /** The room for the longest thing that it may say, so that the board stays where it is. */
    int height(Overlays overlays) {
        return Stream.of(Exercise.Verdict.values())
                .mapToInt(each -> new LessonBanner(place, done, each, true).layOut(overlays, new ArrayList<>()))
                .max()
                .orElseThrow();
    }

    List<Node> nodes(Overlays overlays) {
        List<Node> nodes = new ArrayList<>(List.of(SceneWidgets.box(
                0,
                0,
                overlays.area().x,
                height(overlays),
                0,
                overlays.theme().colors().card())));
        layOut(overlays, nodes);
        return nodes;
    }

    private int layOut(Overlays overlays, List<Node> nodes) {
        Colors colors = overlays.theme().colors();
        Painter painter = overlays.theme().painter();
        Lesson lesson = place.exercise().lesson();
        int width = overlays.area().x - 2 * MARGIN;
        int count = place.course().lessons().size();
        double pitch = Math.min(DOT, width / 2.0 / count);
        nodes.add(SceneWidgets.line(
                        lesson.name(), TextStyle.of(17, colors.ink()).bold(), MARGIN, 22, width - count * pitch)
                .labelled(Words.of("lesson", place.number(), count, lesson.name())));
        for (int number = 1; number <= count; number++) {
            nodes.add(dot(number, colors, overlays.hovered())
                    .scaled(pitch / DOT)
                    .at(MARGIN + width - (count - number + 0.5) * pitch, 22));
        }
        SceneWidgets.Paragraph text =
                SceneWidgets.paragraph(painter, lesson.text(), TextStyle.of(14, colors.ink()), MARGIN, 40, width);
        SceneWidgets.Paragraph status = SceneWidgets.paragraph(
                painter, status(), TextStyle.of(14, colors.brand()).bold(), MARGIN, 46 + text.height(), width);
        nodes.addAll(List.of(text.node(), status.node()));
        return 56 + text.height() + status.height();
    }

    private Node dot(int number, Colors colors, String hovered) {
        boolean isDone = done.contains(number);
        Color edge = number == place.number() || hovered.equals(LESSON + number)
                ? colors.ink()
                : isDone ? colors.brand() : colors.line();
        return SceneWidgets.choice(
                LESSON + number,
                Words.of(
                        isDone ? "lesson.again" : "lesson.go",
                        number,
                        place.course().lessons().get(number - 1).name()),
                Node.shape(Outline.ellipse(19, 19), isDone ? colors.brand() : colors.card(), edge, 1.5),
                Node.text(Plates.number(number), TextStyle.of(11, isDone ? colors.onBrand() : colors.ink())));
    }
}
