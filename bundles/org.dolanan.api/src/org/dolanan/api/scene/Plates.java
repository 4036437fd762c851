package org.dolanan.api.scene;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;

/** Ready-made read-outs, so that the scores and clocks of all games look alike. Each is centred on its origin. */
public final class Plates {
    /** The height of a {@link #reading}. */
    public static final double READING_HEIGHT = 64;

    /** The height of a {@link #pill}. */
    public static final double PILL_HEIGHT = 40;

    private static final Messages MESSAGES = Messages.beside(Plates.class);

    private Plates() {}

    /** A value under its name, spoken as one: "Score: 1,200". A bright one stands out, as for a new record. */
    public static Node reading(Palette palette, double width, Text name, Text value, boolean bright) {
        Color small = bright ? palette.accentInk() : palette.faintInk();
        Color large = bright ? palette.accentInk() : palette.ink();
        return Node.group(
                        Node.rect(width, READING_HEIGHT, 14, bright ? palette.accent() : palette.plate()),
                        Node.text(name, TextStyle.of(13, small).within(width - 12, 1))
                                .at(0, -16),
                        Node.text(value, TextStyle.of(24, large).bold().within(width - 8, 1))
                                .at(0, 9))
                .labelled(MESSAGES.text("reading", name, value));
    }

    /** The score, and the best score, which lights up as a new record once the score passes it. */
    public static List<Node> scores(View<?, ?> view, double width, long score) {
        OptionalLong best = view.best(Metric.POINTS);
        boolean record = best.isPresent() && score > Math.max(0, best.getAsLong());
        Text value = best.isEmpty() && score <= 0 ? Text.literal("–") : number(record ? score : best.orElse(score));
        return List.of(
                reading(view.palette(), width, MESSAGES.text("score"), number(score), false),
                reading(view.palette(), width, MESSAGES.text(record ? "record" : "best"), value, record));
    }

    /** A score to reach, which lights up once it is reached. */
    public static Node target(Palette palette, double width, long score, long target) {
        return reading(
                palette, width, MESSAGES.text(score >= target ? "reached" : "target"), number(target), score >= target);
    }

    /**
     * One line that is only to be read, such as a prompt. It is as high as a {@link #pill}, but has no plate.
     *
     * @since 1.1
     */
    public static Node label(Palette palette, double width, Text words, boolean bright) {
        TextStyle style = bright ? TextStyle.of(18, palette.accent()).bold() : TextStyle.of(17, palette.ink());
        return Node.group(Node.text(words, style.within(width, 1))).labelled(words);
    }

    /**
     * A seat's plate, with words such as its player's name. Where the viewer may change the players it is a button that
     * does so, and elsewhere a {@link #label}.
     *
     * @since 1.1
     */
    public static Node player(View<?, ?> view, int seat, double width, Text words, boolean bright) {
        String key = "player:" + seat;
        Palette palette = view.palette();
        if (!view.grants(Action.PLAYERS)) {
            return label(palette, width, words, bright).keyed(key);
        }
        Color ink = bright ? palette.accent() : palette.ink();
        Color edge = view.hovered().equals(Optional.of(key)) ? ink : bright ? ink.withAlpha(0.6) : Color.CLEAR;
        TextStyle style = TextStyle.of(15, ink).within(width - 32, 1);
        return Node.group(
                        Node.shape(Outline.rect(width, PILL_HEIGHT, PILL_HEIGHT / 2), palette.plate(), edge, 1.5),
                        Node.text(words, bright ? style.bold() : style).at(-7, 0),
                        Node.shape(Outline.polygon(-5, -2.5, 5, -2.5, 0, 3.5), ink)
                                .at(width / 2 - 15, 0))
                .keyed(key)
                .labelled(MESSAGES.text("player", words))
                .doing(Action.ask(Action.PLAYERS));
    }

    /** One line on a rounded plate. It looks like a button, so give it an action or use a {@link #label}. */
    public static Node pill(Palette palette, double width, Text words, boolean bright) {
        TextStyle style = bright ? TextStyle.of(16, palette.accentInk()).bold() : TextStyle.of(16, palette.ink());
        return Node.group(
                        Node.rect(width, PILL_HEIGHT, PILL_HEIGHT / 2, bright ? palette.accent() : palette.plate()),
                        Node.text(words, style.within(width - 24, 1)))
                .labelled(words);
    }

    /** A number with the reader's own digit grouping. */
    public static Text number(long value) {
        return MESSAGES.text("number", value);
    }

    /** A time as m:ss, or h:mm:ss from an hour on. */
    public static Text clock(Duration time) {
        String start = time.toHours() > 0
                ? time.toHours() + ":" + twoDigits(time.toMinutesPart())
                : Long.toString(time.toMinutes());
        return Text.literal(start + ":" + twoDigits(time.toSecondsPart()));
    }

    /**
     * A {@link #clock} to the hundredth of a second, for a race.
     *
     * @since 1.1
     */
    public static Text stopwatch(Duration time) {
        return MESSAGES.text("stopwatch", clock(time), twoDigits(time.toMillisPart() / 10));
    }

    /** A real-time game asks at every tick, and String.format would be the dearest part of its scene. */
    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
