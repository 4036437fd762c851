package org.dolanan.game.popstar.internal;

import static org.dolanan.game.popstar.internal.PopStar.MESSAGES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.state.Position;

/** The steps of one move. */
final class Story {
    private static final int POPPING_MILLIS = 700;
    private static final int STAR_MILLIS = 70;

    private final List<Step<Position>> steps = new ArrayList<>();
    private Run shown;

    Story(Run before) {
        shown = before;
    }

    List<Step<Position>> steps() {
        return List.copyOf(steps);
    }

    void pop(int[] group) {
        Run before = shown;
        long points = before.points(group.length);
        for (int count = 1; count <= group.length; count++) {
            shown = before.with(before.sky().without(group, count), points * count / group.length);
            Step<Position> step = Step.<Position>of(count == 1 ? "pop" : "burst", shown)
                    .withSubjects(List.of(name(group[count - 1])))
                    .lasting(Math.min(STAR_MILLIS, POPPING_MILLIS / group.length));
            steps.add(
                    count == group.length
                            ? step.withCaption(MESSAGES.text("step.pop", group.length, points))
                                    .lasting(300)
                            : step);
        }
        move("fall", shown.sky()::fallen, Motion::fall);
        move("close", shown.sky()::closed, Motion::slide);
    }

    private void move(String event, Function<Sky.Travel, Sky> change, BiFunction<String, String, Motion> style) {
        List<Motion> motions = new ArrayList<>();
        Sky next = change.apply((from, to) -> {
            if (from != to) {
                motions.add(style.apply(name(from), name(to)));
            }
        });
        if (!motions.isEmpty()) {
            shown = shown.with(next, 0);
            steps.add(Step.<Position>of(event, shown).withMotions(motions));
        }
    }

    void endBoard(Run ended) {
        Sky sky = ended.sky();
        List<String> left = IntStream.range(0, sky.cells().length)
                .filter(cell -> sky.cells()[cell] != Sky.EMPTY)
                .mapToObj(this::name)
                .toList();
        steps.add(Step.<Position>of("board-end", ended)
                .withCaption(leftovers(ended, ended.score() - shown.score()))
                .withSubjects(left)
                .lasting(1200));
        Run next = ended.onwards();
        if (next.level() > ended.level()) {
            steps.add(Step.<Position>of("level-passed", ended.with(sky.emptied(), 0))
                    .withCaption(result(ended))
                    .lasting(1200));
            steps.add(Step.<Position>of("deal", next).lasting(400));
        } else if (ended.target().isPresent()) {
            steps.add(Step.<Position>of(ended.hasPassed() ? "level-passed" : "level-failed", ended)
                    .withCaption(result(ended))
                    .lasting(900));
        }
    }

    static Text leftovers(Run ended, long bonus) {
        return MESSAGES.text(
                bonus == 0 ? "left" : bonus > 0 ? "left.bonus" : "left.penalty",
                MESSAGES.text("stars", ended.sky().stars()),
                Math.abs(bonus));
    }

    static Text result(Run ended) {
        return ended.target().isEmpty() && ended.level() == ended.levels()
                ? Text.empty()
                : MESSAGES.text(ended.hasPassed() ? "level.passed" : "level.failed", ended.level());
    }

    private String name(int cell) {
        return shown.sky().square(cell).toString();
    }
}
