package org.dolanan.core.present;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.session.Alarm;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.HeldKeys;
import org.dolanan.core.session.MovePlayed;
import org.dolanan.core.session.Scheduler;
import org.dolanan.core.session.ScoreRecorder;
import org.dolanan.core.session.SessionListener;

/**
 * Turns what happens in a session into frames and sounds for one viewer. The game has always changed first, and the
 * picture follows. It asks the session to wait while a move is shown, and to keep a real-time game's ticks to the clock.
 */
final class FramePresenter implements SessionListener {
    private static final int HOVER_MILLIS = 110;
    private static final int JUMP_MILLIS = 160;

    /** The pause before a move that no person made, so that the one before can be taken in. */
    private static final int PAUSE_MILLIS = 350;

    private static final long UNTIL_TOLD_MILLIS = Duration.ofDays(365).toMillis();
    private static final long MILLI = 1_000_000;

    /** What all the viewers of a game share. */
    record Shared(
            GameSession session,
            Scheduler scheduler,
            ScoreRecorder scores,
            StandingTracker tracker,
            HeldKeys held,
            Supplier<Catalog> catalog) {}

    private final Shared shared;
    private final GameSession session;
    private final BoardDrawer drawer;
    private final GameDisplay display;
    private final Viewer viewer;
    private final TickPacer pacer;
    private final StepQueue queue = new StepQueue();
    private final Alarm nextStep;
    private final Alarm redraw;
    private final List<MovePlayed> moves = new ArrayList<>();
    private List<Step<Object>> refused = List.of();
    private Optional<Playback.Hold> hold = Optional.empty();
    private Text spoken = Text.empty();
    private int settlingMillis;
    private boolean isLong;
    private boolean stepwise;
    private boolean endUnheard;
    private Match shown;
    private volatile GameInProgress current;
    private volatile Scene scene = Scene.of(1, 1, List.of());
    private volatile Snapshot published;

    FramePresenter(Shared shared, Viewer viewer, BoardDrawer drawer, GameDisplay display) {
        this.shared = shared;
        this.viewer = viewer;
        this.drawer = drawer;
        this.display = display;
        session = shared.session();
        pacer = new TickPacer(session, shared.scheduler(), this::counted);
        nextStep = new Alarm(shared.scheduler());
        redraw = new Alarm(shared.scheduler());
        current = session.game();
        shown = session.match();
        published = new Snapshot(
                current,
                List.of(),
                session.mode(),
                session.isPaused(),
                List.of(),
                0,
                Viewer.NOBODY,
                OptionalInt.empty(),
                false,
                Standing.NONE,
                Playback.STILL);
    }

    Snapshot snapshot() {
        OptionalInt awaited = viewer.awaited();
        Standing standing = shared.tracker().standing();
        return new Snapshot(
                session.game(),
                viewer.names(shared.catalog().get()),
                session.mode(),
                session.isPaused(),
                shared.scores().records(),
                shared.scores().entries(),
                awaited.isPresent() ? Viewer.NOBODY : viewer.seat(),
                awaited,
                session.awaitsPerson()
                        && viewer.plays(session.match().status().turn())
                        && awaited.isEmpty()
                        && !standing.isJudged(),
                standing,
                new Playback(pacer.countdown(), hold, isLong));
    }

    /** The last snapshot that the display was given. Any thread may ask. */
    Snapshot published() {
        return published;
    }

    GameInProgress current() {
        return current;
    }

    void publish() {
        published = snapshot();
        display.changed(published);
    }

    /** The scene of the present state, as last drawn. Any thread may ask. */
    Scene scene() {
        return scene;
    }

    void request(String what) {
        display.request(what);
    }

    /** Whether every move stops at each step that has something to say. */
    void setStepwise(boolean wanted) {
        stepwise = wanted;
    }

    @Override
    public void movePlayed(MovePlayed played) {
        moves.add(played);
    }

    @Override
    public void resigned() {
        endUnheard = true;
    }

    @Override
    public void moveRefused(Text reason, List<Step<Object>> steps) {
        if (viewer.plays(session.match().status().turn())) {
            refused = steps;
            display.remark(reason);
            display.sound(Sounds.REFUSE);
        }
    }

    @Override
    public void changed() {
        List<MovePlayed> played = List.copyOf(moves);
        List<Step<Object>> attempt = refused;
        boolean elsewhere = shown != session.match();
        moves.clear();
        refused = List.of();
        current = session.game();
        shown = session.match();
        endUnheard |= !played.isEmpty();
        if (shown.ruleset().isRealTime()) {
            keepTime(played);
            return;
        }
        viewer.update();
        if (!elsewhere && attempt.isEmpty()) {
            publish();
            waitFor();
            refresh(0);
            return;
        }
        drawer.select("");
        drawer.setHint(shown, List.of());
        hold = Optional.empty();
        boolean involved = viewer.plays() && session.mode() == GameSession.Mode.PLAY;
        queue.load(
                steps(played, attempt),
                speed(),
                !involved
                        ? StepQueue.Holding.NEVER
                        : stepwise ? StepQueue.Holding.CAPTIONS : StepQueue.Holding.SUMMARIES);
        isLong = queue.isLong();
        settlingMillis = played.isEmpty() ? JUMP_MILLIS : HOVER_MILLIS;
        spoken = played.isEmpty()
                ? Text.empty()
                : MoveLine.of(played.get(played.size() - 1), snapshot().viewer())
                        .text();
        // A cover comes only when the last viewer's steps have been shown and their picture is gone.
        if (viewer.awaited().isEmpty() || !elsewhere) {
            publish();
        }
        if (drawer.viewport().speed() == 0) {
            queue.lastSound().ifPresent(display::sound);
        }
        waitFor();
        showNext();
    }

    private double speed() {
        return session.mode() == GameSession.Mode.FINISH ? 0 : drawer.viewport().speed();
    }

    private List<Step<Object>> steps(List<MovePlayed> played, List<Step<Object>> attempt) {
        List<Step<Object>> steps = new ArrayList<>();
        // The moves of one gesture share the time of one.
        played.forEach(move ->
                viewer.steps(move).forEach(step -> steps.add(step.lasting(step.millis() / played.size()))));
        if (!steps.isEmpty() && steps.stream().allMatch(step -> step.sound().isEmpty())) {
            steps.set(0, steps.get(0).withSound(Sounds.MOVE));
        }
        if (shown.status().isOver()) {
            // The result says all that a last summary would.
            steps.replaceAll(step -> step.withSummary(Text.empty()));
        }
        steps.addAll(attempt.isEmpty() ? attempt : viewer.disguised(shown, attempt));
        return steps;
    }

    private void keepTime(List<MovePlayed> played) {
        session.waitUntil(
                this, pacer.next(!played.isEmpty()), shared.scheduler().now());
        played.forEach(tick -> shown.rules()
                .sounds(tick.before().state(), tick.after().state())
                .forEach(display::sound));
        if (played.isEmpty()
                || session.isPaused()
                || shown.status().isOver()
                || session.mode() != published.mode()
                || shared.tracker().standing().isJudged()) {
            publish();
        }
        // Ticks that catch up share one frame.
        if (!redraw.isSet()) {
            redraw.set(0, () -> refresh(0));
        }
    }

    private void counted(int left) {
        shared.held().forgetPresses();
        display.sound(left > 0 ? Sounds.TICK : Sounds.GO);
        publish();
    }

    /** The host's own screen and those who play set the pace. One who only watches from afar does not. */
    private void waitFor() {
        if (viewer.isLocal() || viewer.plays()) {
            double pause = (speed() == 0 ? PAUSE_MILLIS / 5.0 : PAUSE_MILLIS / speed())
                    / (current.players().size() == 1 && session.mode() != GameSession.Mode.REPLAY ? 4 : 1);
            long end = shared.scheduler().now()
                    + (hold.isPresent() || queue.willHold() ? UNTIL_TOLD_MILLIS : queue.millisLeft()) * MILLI;
            session.waitUntil(this, end, end + (long) pause * MILLI);
        }
    }

    private void showNext() {
        Optional<StepQueue.TimedStep> next = queue.next();
        if (next.isEmpty()) {
            nextStep.cancel();
            drawPresent(settlingMillis);
            if (isLong) {
                isLong = false;
                publish();
            }
            return;
        }
        Step<Object> step = next.get().step();
        int millis = next.get().millis();
        boolean sounds = millis > 0 && !step.sound().isEmpty();
        // What travels is heard as it arrives.
        if (sounds && step.motions().isEmpty()) {
            display.sound(step.sound());
        }
        nextStep.set(millis * MILLI, () -> {
            if (sounds && !step.motions().isEmpty()) {
                display.sound(step.sound());
            }
            if (next.get().holds()) {
                holdAt(step);
            } else {
                showNext();
            }
        });
        display.show(new Frame(
                drawer.draw(
                        snapshot(),
                        viewer.seat(),
                        Optional.of(step),
                        shared.scores().bests()),
                step.motions(),
                millis,
                Set.of(),
                Text.empty(),
                Optional.empty()));
    }

    private void holdAt(Step<Object> step) {
        Optional<Status> status = step.summary().isEmpty()
                ? Optional.empty()
                : Optional.of(shown.rules().status(step.state()));
        hold = Optional.of(new Playback.Hold(
                step.summary(),
                step.caption(),
                status.map(found -> IntStream.range(0, found.seats())
                                .mapToObj(found::score)
                                .toList())
                        .orElse(List.of())));
        publish();
    }

    /** Goes on from a hold. */
    void proceed() {
        if (hold.isPresent()) {
            hold = Optional.empty();
            publish();
            waitFor();
            showNext();
        }
    }

    /** Shows the rest of the present move step by step, or else runs it through. */
    void stepThrough(boolean wanted) {
        queue.change(speed(), wanted ? StepQueue.Holding.CAPTIONS : StepQueue.Holding.SUMMARIES);
        isLong = false;
        publish();
        waitFor();
        proceed();
    }

    /** Ends any animation at once, up to a summary, or goes on from a hold. It answers with the milliseconds that were left. */
    long skip() {
        long left = hold.isPresent() || queue.willHold() ? UNTIL_TOLD_MILLIS : queue.millisLeft();
        if (hold.isPresent()) {
            proceed();
        } else if (nextStep.isSet()) {
            queue.lastSound().ifPresent(display::sound);
            queue.change(0, StepQueue.Holding.SUMMARIES);
            settlingMillis = 0;
            waitFor();
            showNext();
        }
        return left;
    }

    void hover(String key) {
        if (drawer.hover(key)) {
            refresh(HOVER_MILLIS);
        }
    }

    void select(String key) {
        drawer.select(key);
        refresh(HOVER_MILLIS);
    }

    /** The person who was awaited has the device. */
    void uncover() {
        viewer.takeDevice();
        publish();
        refresh(0);
    }

    /** Draws the present state again, unless a move is being shown, whose end will. */
    void refresh(int millis) {
        if (!nextStep.isSet() && hold.isEmpty()) {
            drawPresent(millis);
        }
    }

    /** Shows nothing more. */
    void close() {
        nextStep.cancel();
        redraw.cancel();
        session.removeListener(this);
    }

    private void drawPresent(int millis) {
        Snapshot now = snapshot();
        boolean realTime = now.game().ruleset().isRealTime();
        boolean covered = now.awaited().isPresent();
        scene = covered
                ? Scene.of(1, 1, List.of())
                : drawer.draw(
                        now, viewer.seat(), Optional.empty(), shared.scores().bests());
        display.show(new Frame(
                scene,
                List.of(),
                covered || realTime || speed() == 0 ? 0 : millis,
                drawer.marked(scene),
                spoken,
                Optional.of(now.match())));
        spoken = Text.empty();
        if (endUnheard && (now.match().status().isOver() || now.standing().isJudged())) {
            boolean won = now.standing()
                    .lesson()
                    .map(verdict -> verdict == Exercise.Verdict.DONE)
                    .orElseGet(() -> now.match().status().winners().stream().anyMatch(viewer::plays));
            display.sound(won ? Sounds.WIN : Sounds.END);
        }
        endUnheard = false;
        if (covered && (published.match() != now.match() || !published.awaited().equals(now.awaited()))) {
            publish();
        }
        if (scene.isTicking() && session.isClockRunning() && !realTime) {
            redraw.set((1000 - now.game().clock().toMillisPart()) * MILLI, () -> refresh(0));
        }
    }
}
