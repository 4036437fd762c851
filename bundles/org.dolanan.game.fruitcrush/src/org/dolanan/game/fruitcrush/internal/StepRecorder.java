package org.dolanan.game.fruitcrush.internal;

import static org.dolanan.game.fruitcrush.internal.FruitCrush.MESSAGES;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.Text;
import org.dolanan.game.fruitcrush.internal.scene.FruitCrushRenderer;
import org.dolanan.game.fruitcrush.state.Position;
import org.dolanan.game.fruitcrush.state.Swap;

/** Turns what a move does into steps and a summary. */
final class StepRecorder implements MoveObserver {
    private record Movement(int from, int to) {}

    private final List<Step<Position>> steps = new ArrayList<>();
    private final List<Movement> movements = new ArrayList<>();
    private final List<Text> remarks = new ArrayList<>();
    private int waves;
    private int one;
    private int other;

    /** A swap that is shown and taken back. */
    static List<Step<Position>> refused(State state, Swap swap) {
        Tray tray = state.tray().copy();
        tray.swap(tray.cell(swap.first()), tray.cell(swap.second()));
        return List.of(
                swapStep("swap", state.showing(tray), swap).lasting(260),
                swapStep("swap-back", state, swap)
                        .withCaption(MESSAGES.text("step.refused"))
                        .lasting(320));
    }

    private static Step<Position> swapStep(String event, Position picture, Swap swap) {
        String one = swap.first().toString();
        String other = swap.second().toString();
        return Step.of(event, picture)
                .withMotions(List.of(Motion.slide(one, other), Motion.slide(other, one)))
                .withSound(Sounds.SLIDE);
    }

    List<Step<Position>> endingIn(State after) {
        steps.add(Step.<Position>of("rest", after).lasting(40));
        return List.copyOf(steps);
    }

    Text summary(long points) {
        List<Text> parts = new ArrayList<>(remarks);
        parts.add(waves > 1 ? MESSAGES.text("summary.cascades", waves - 1) : Text.empty());
        return MESSAGES.text(points < 0 ? "summary.loss" : "summary", points, Text.join(", ", parts));
    }

    @Override
    public void swapped(MoveResolver move, int first, int second) {
        one = first;
        other = second;
        Tray tray = move.state().tray();
        steps.add(swapStep("swap", show(move), Swap.of(tray.square(one), tray.square(other)))
                .lasting(180));
    }

    @Override
    public void found(MoveResolver move, Wave wave) {
        waves = wave.number;
        List<Text> parts = new ArrayList<>();
        if (!wave.lines.isEmpty()) {
            parts.add(
                    wave.lines.size() == 1
                            ? MESSAGES.text("line", wave.lines.get(0).length())
                            : MESSAGES.text("lines", wave.lines.size()));
        }
        parts.add(wave.blasted > 0 ? MESSAGES.text("blasted", wave.blasted) : Text.empty());
        Tray tray = move.state().tray();
        long ice =
                wave.crushed.stream().filter(cell -> tray.ground(cell).ice > 0).count();
        parts.add(ice > 0 ? MESSAGES.text("hit.ice", ice) : Text.empty());
        parts.add(wave.struck.isEmpty() ? Text.empty() : MESSAGES.text("hit.crates", wave.struck.cardinality()));
        Text what = Text.join(", ", parts);
        if (wave.number == 1) {
            remarks.add(what);
            steps.set(0, previewing(steps.get(0), tray, wave));
        }
        Text caption =
                MESSAGES.text(wave.number == 1 ? "step.match" : "step.cascade", what, wave.points, wave.number - 1);
        steps.add(Step.of(wave.number == 1 ? "match" : "cascade", show(move))
                .withCaption(caption)
                .withSubjects(names(move, wave.crushed, wave.struck))
                .lasting(480));
    }

    @Override
    public void ruled(MoveResolver move, String rule, String key, Object amount, BitSet cells) {
        steps.add(Step.of(rule, show(move))
                .withCaption(MESSAGES.text("step.rule", rule, MESSAGES.text(key, amount)))
                .withSubjects(names(move, cells))
                .lasting(600));
    }

    @Override
    public void removed(MoveResolver move, Wave wave) {
        List<Text> made = wave.made.values().stream()
                .distinct()
                .map(code -> MESSAGES.text(
                        "made", move.state().setup().specials().get(code).name()))
                .toList();
        made.stream().filter(text -> !remarks.contains(text)).forEach(remarks::add);
        steps.add(Step.of(wave.blasted > 0 ? "blast" : "crush", show(move))
                .withSubjects(names(move, wave.crushed, wave.struck))
                .withSound(wave.blasted > 0 ? Sounds.BLAST : Sounds.POP)
                .lasting(220));
    }

    @Override
    public void travels(int from, int to) {
        movements.add(new Movement(from, to));
    }

    @Override
    public void fell(MoveResolver move) {
        steps.add(Step.of("fall", show(move))
                .withMotions(motions(move, Motion::fall))
                .lasting(300));
    }

    @Override
    public void shuffled(MoveResolver move) {
        remarks.add(MESSAGES.text("summary.reshuffle"));
        steps.add(Step.of("reshuffle", show(move))
                .withMotions(motions(move, Motion::hop))
                .withCaption(MESSAGES.text("step.reshuffle"))
                .withSound(Sounds.LIFT)
                .lasting(900));
    }

    @Override
    public void won(MoveResolver move, long bonus) {
        remarks.add(MESSAGES.text("summary.goals"));
        steps.add(Step.of("goals-met", show(move))
                .withCaption(
                        bonus > 0
                                ? MESSAGES.text("step.goals.bonus", move.movesLeft(), bonus)
                                : MESSAGES.text("step.goals"))
                .withSound(Sounds.CLEAR)
                .lasting(1100));
    }

    /** The swap with its path, which ends in the line, and with what its first wave takes. Later ones depend on chance. */
    private Step<Position> previewing(Step<Position> swap, Tray tray, Wave wave) {
        IntStream path = wave.crushed.get(other) ? IntStream.of(one, other) : IntStream.of(other, one);
        Stream<String> fruit = wave.crushed.stream()
                .map(cell -> cell == one ? other : cell == other ? one : cell)
                .mapToObj(cell -> tray.square(cell).toString());
        Stream<String> crates = wave.struck.stream()
                .mapToObj(cell -> FruitCrushRenderer.crateKey(tray.square(cell), tray.ground(cell).crate));
        return swap.through(path.mapToObj(cell -> tray.square(cell).toString()).toList())
                .taking(Stream.concat(fruit, crates).toList());
    }

    private List<Motion> motions(MoveResolver move, BiFunction<String, String, Motion> style) {
        Tray tray = move.state().tray();
        List<Motion> motions = movements.stream()
                .map(trip -> style.apply(
                        tray.square(trip.from()).toString(),
                        tray.square(trip.to()).toString()))
                .toList();
        movements.clear();
        return motions;
    }

    private static Position show(MoveResolver move) {
        return move.state().showing(move.state().tray());
    }

    private static List<String> names(MoveResolver move, BitSet... cells) {
        Tray tray = move.state().tray();
        return Stream.of(cells)
                .flatMapToInt(BitSet::stream)
                .mapToObj(cell -> tray.square(cell).toString())
                .toList();
    }
}
