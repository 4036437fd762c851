package org.dolanan.game.popstar.internal;

import static org.dolanan.game.popstar.internal.PopStar.MESSAGES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.state.Position;

/** Turns what a move does into steps and a summary. */
final class StepRecorder implements MoveObserver {
    private static final int POPPING_MILLIS = 700;
    private static final int STAR_MILLIS = 70;

    private final List<Step<Position>> steps = new ArrayList<>();
    private final Map<Integer, Integer> trips = new LinkedHashMap<>();
    private final List<Text> ending = new ArrayList<>();
    private final StarGrid squares;
    private long points;

    /** Once stars have moved, a square no longer names the star that it held before the move. */
    private boolean rearranged;

    StepRecorder(RunState before) {
        squares = before.grid();
    }

    List<Step<Position>> endingIn(RunState after) {
        if (!steps.get(steps.size() - 1).state().equals(after)) {
            steps.add(Step.<Position>of("rest", after).lasting(40));
        }
        return List.copyOf(steps);
    }

    Text summary() {
        List<Text> parts = new ArrayList<>(List.of(MESSAGES.text(points < 0 ? "points.loss" : "points", points)));
        parts.addAll(ending);
        return Text.join("; ", parts);
    }

    @Override
    public void popped(RunState before, int[] gone, int groupSize, long scored) {
        points = scored;
        int stars = squares.stars(gone);
        Text caption = MESSAGES.text("step.pop", stars, scored);
        for (int count = 1; count <= groupSize; count++) {
            Step<Position> step = Step.<Position>of(
                            count == 1 ? "pop" : "burst",
                            before.with(squares.without(gone, count), scored * count / stars))
                    .withSubjects(names(gone[count - 1]))
                    .taking(names(gone[count - 1]))
                    .withSound(Sounds.POP)
                    .lasting(Math.min(STAR_MILLIS, POPPING_MILLIS / groupSize));
            steps.add(count == gone.length ? step.withCaption(caption).lasting(300) : step);
        }
        if (gone.length > groupSize) {
            Text stones = stars < gone.length ? MESSAGES.text("step.stones", gone.length - stars) : Text.empty();
            List<String> blasted = names(Arrays.copyOfRange(gone, groupSize, gone.length));
            steps.add(Step.<Position>of(
                            stars > groupSize ? "blast" : "crumble",
                            before.with(squares.without(gone, gone.length), scored))
                    .withSubjects(blasted)
                    .taking(blasted)
                    .withSound(Sounds.BLAST)
                    .withCaption(Text.join(" · ", List.of(caption, stones)))
                    .lasting(450));
        }
    }

    @Override
    public void ruled(MoveResolver move, String rule, long scored, int[] cleared) {
        // After the board's end the summary gives each amount by itself.
        Text what = cleared.length > 0
                ? MESSAGES.text("ruled.cleared", rule, cleared.length)
                : scored == 0 ? Text.literal(rule) : MESSAGES.text("ruled.points", rule, scored);
        if (ending.isEmpty()) {
            points += scored;
        } else {
            ending.add(what);
        }
        steps.add(Step.of(rule, show(move))
                .withCaption(what)
                .withSubjects(names(cleared))
                .taking(rearranged ? List.of() : names(cleared))
                .withSound(cleared.length > 0 ? Sounds.BLAST : "")
                .lasting(600));
    }

    @Override
    public void moved(int from, int to) {
        trips.put(from, to);
    }

    @Override
    public void settled(MoveResolver move, String event) {
        BiFunction<String, String, Motion> style = event.equals("fall") ? Motion::fall : Motion::slide;
        List<Motion> motions = new ArrayList<>();
        trips.forEach((from, to) -> motions.add(style.apply(name(from), name(to))));
        trips.clear();
        rearranged = true;
        if (!motions.isEmpty()) {
            steps.add(Step.of(event, show(move))
                    .withMotions(motions)
                    .withSound(event.equals("fall") ? "" : Sounds.SLIDE));
        }
    }

    @Override
    public void refilled(MoveResolver move, int[] cells) {
        if (cells.length > 0) {
            steps.add(Step.of("refill", show(move))
                    .withCaption(MESSAGES.text("step.refill", cells.length))
                    .lasting(300));
        }
    }

    @Override
    public void boardEnded(MoveResolver move, long bonus) {
        StarGrid grid = move.state().grid();
        Text leftovers = MESSAGES.text(
                bonus == 0 ? "left" : bonus > 0 ? "left.bonus" : "left.penalty",
                MESSAGES.text("stars", grid.stars()),
                Math.abs(bonus));
        ending.add(leftovers);
        steps.add(Step.of("board-end", show(move))
                .withCaption(leftovers)
                .withSubjects(names(IntStream.of(grid.pieces())
                        .filter(cell -> grid.cells()[cell] >= 0)
                        .toArray()))
                .lasting(1200));
    }

    @Override
    public void judged(RunState ended, RunState next) {
        if (ended.target().isEmpty() && ended.level() == ended.levels()) {
            return;
        }
        Text result = MESSAGES.text(ended.hasPassed() ? "level.passed" : "level.failed", ended.level());
        ending.add(result);
        if (next.level() > ended.level()) {
            int[] left = ended.grid().pieces();
            steps.add(Step.<Position>of("level-passed", ended.with(ended.grid().without(left, left.length), 0))
                    .withSummary(result)
                    .withCaption(
                            next.target().isPresent()
                                    ? MESSAGES.text(
                                            "level.next.target",
                                            next.level(),
                                            next.target().getAsLong())
                                    : MESSAGES.text("level.next", next.level()))
                    .withSound(Sounds.CLEAR)
                    .lasting(600));
            steps.add(Step.<Position>of("deal", next).lasting(400));
        } else {
            steps.add(Step.<Position>of(ended.hasPassed() ? "level-passed" : "level-failed", next)
                    .withCaption(result)
                    .lasting(900));
        }
    }

    private static Position show(MoveResolver move) {
        RunState now = move.state();
        return now.with(now.grid().copy(), 0);
    }

    private List<String> names(int... cells) {
        return IntStream.of(cells).mapToObj(this::name).toList();
    }

    private String name(int cell) {
        return squares.square(cell).toString();
    }
}
