package org.dolanan.core.present;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Step;

/** The steps that are still to be shown. The longer a move goes on, the faster they run. */
final class StepQueue {
    /** After this long at normal speed, steps run twice as fast; after twice as long, three times; and so on. */
    private static final double RAMP_MILLIS = 2200;

    /** A step that would be shorter than a frame is passed over. */
    private static final double FRAME_MILLIS = 16;

    /** A step to show, for how long, and whether the picture then waits for the viewer. */
    record TimedStep(Step<Object> step, int millis, boolean holds) {}

    /** The steps at which the picture waits. */
    enum Holding {
        NEVER,
        SUMMARIES,
        CAPTIONS
    }

    private List<Step<Object>> steps = List.of();
    private Holding holding = Holding.NEVER;
    private double speed;
    private int place;
    private double shown;

    /** Replaces what was left. At speed 0 only the steps that hold are shown. */
    void load(List<Step<Object>> all, double newSpeed, Holding wanted) {
        steps = all;
        speed = newSpeed;
        holding = wanted;
        place = 0;
        shown = 0;
    }

    /** Goes on from the same place in another way. */
    void change(double newSpeed, Holding wanted) {
        speed = newSpeed;
        holding = holding == Holding.NEVER ? holding : wanted;
    }

    private boolean holds(int index) {
        Step<Object> step = steps.get(index);
        return holding != Holding.NEVER && !step.summary().isEmpty()
                || holding == Holding.CAPTIONS && !step.caption().isEmpty() && index < steps.size() - 1;
    }

    Optional<TimedStep> next() {
        double owed = 0;
        while (place < steps.size()) {
            int index = place++;
            Step<Object> step = steps.get(index);
            double haste = holding == Holding.CAPTIONS ? 1 : 1 + Math.pow(shown / RAMP_MILLIS, 2) / 2;
            // A step with something to say is hurried less, so that it can still be read.
            boolean told = !step.caption().isEmpty() && index >= steps.size() - 3;
            owed += speed == 0 ? 0 : step.millis() / speed / (told ? Math.min(haste, 1.5) : haste);
            if (owed >= FRAME_MILLIS || holds(index) || speed > 0 && place == steps.size()) {
                shown += owed * speed;
                return Optional.of(new TimedStep(step, (int) owed, holds(index)));
            }
        }
        return Optional.empty();
    }

    /** The time that the remaining steps take, without any wait for the viewer. */
    long millisLeft() {
        int from = place;
        double before = shown;
        long left = Stream.generate(this::next)
                .takeWhile(Optional::isPresent)
                .mapToLong(next -> next.orElseThrow().millis())
                .sum();
        place = from;
        shown = before;
        return left;
    }

    boolean willHold() {
        return IntStream.range(place, steps.size()).anyMatch(this::holds);
    }

    /** Whether several of the remaining steps have something to say. */
    boolean isLong() {
        return holding == Holding.SUMMARIES
                && speed > 0
                && steps.stream()
                                .skip(place)
                                .filter(step -> !step.caption().isEmpty())
                                .count()
                        > 2;
    }

    /** The last sound among the remaining steps, which stands for them all when they are not shown. */
    Optional<String> lastSound() {
        return steps.stream()
                .skip(place)
                .map(Step::sound)
                .filter(sound -> !sound.isEmpty())
                .reduce((earlier, later) -> later);
    }
}
