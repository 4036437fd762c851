package org.dolanan.core.table;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.rules.Step;

/** The steps that are still to be shown. The longer a move goes on, the faster they run. */
final class Reel {
    /** After this long at normal speed, steps run twice as fast; after twice as long, three times; and so on. */
    private static final double RAMP_MILLIS = 2200;

    /** A step that would be shorter than a frame is passed over. */
    private static final double FRAME_MILLIS = 16;

    /** A step to show, for how long. */
    record Take(Step<Object> step, int millis, boolean last) {}

    private final Deque<Take> takes = new ArrayDeque<>();

    /** Replaces what was left. At speed 0 nothing is shown. */
    void load(List<Step<Object>> steps, double speed) {
        takes.clear();
        double shown = 0;
        double owed = 0;
        for (int i = 0; i < steps.size() && speed > 0; i++) {
            Step<Object> step = steps.get(i);
            boolean last = i == steps.size() - 1;
            double haste = 1 + Math.pow(shown / RAMP_MILLIS, 2) / 2;
            // A step with something to say is hurried less, so that it can still be read.
            boolean told = !step.caption().isEmpty() && i >= steps.size() - 3;
            owed += step.millis() / speed / (told ? Math.min(haste, 1.5) : haste);
            if (owed >= FRAME_MILLIS || last) {
                takes.add(new Take(step, (int) owed, last));
                shown += owed * speed;
                owed = 0;
            }
        }
    }

    Optional<Take> next() {
        return Optional.ofNullable(takes.poll());
    }

    long millisLeft() {
        return takes.stream().mapToLong(Take::millis).sum();
    }

    void clear() {
        takes.clear();
    }
}
