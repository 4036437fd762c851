package org.dolanan.core.present;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.dolanan.api.scene.Action;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Computer;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.session.Agreement;
import org.dolanan.core.session.Alarm;
import org.dolanan.core.session.Autosaver;
import org.dolanan.core.session.ComputerPlayers;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.HeldKeys;
import org.dolanan.core.session.MoveSource;
import org.dolanan.core.session.Proposal;
import org.dolanan.core.session.Scheduler;
import org.dolanan.core.session.ScoreRecorder;
import org.dolanan.core.text.Words;

/**
 * A game on a screen: a session, with its computer players, autosave, scores and presenter. Any thread may call these
 * methods, which return at once; their effects come back through the {@link GameDisplay}.
 */
public final class LiveGame implements AutoCloseable {
    /** The {@linkplain GameDisplay#request request} for another game, once everyone has agreed to one. */
    public static final String REMATCH = "rematch";

    private static final Duration HINT_READ = Duration.ofSeconds(4);
    private static final Duration REAL_TIME_HINT = Duration.ofSeconds(8);

    private final Host host;
    private final Scheduler scheduler;
    private final GameDisplay display;
    private final HeldKeys held = new HeldKeys();
    private final GameSession session;
    private final ComputerPlayers computers;
    private final ScoreRecorder scores;
    private final Optional<Autosaver> autosaver;
    private final Optional<Exercise> exercise;
    private final Agreement agreement;
    private final FramePresenter.Shared shared;
    private final GameView view;
    private final BoardDrawer drawer;
    private final FramePresenter presenter;
    private final List<GameView> remote = new ArrayList<>();
    private final Alarm hintEnds;

    /** A game that is saved as it goes. It waits until it is {@linkplain #setVisible visible}. */
    public LiveGame(
            Host host,
            Scheduler scheduler,
            GameInProgress game,
            Path autosave,
            Viewport viewport,
            GameDisplay display) {
        this(host, scheduler, game, Optional.of(autosave), Optional.empty(), viewport, display);
    }

    /** A lesson, which is neither saved nor scored. */
    public LiveGame(Host host, Scheduler scheduler, Exercise exercise, Viewport viewport, GameDisplay display) {
        this(host, scheduler, exercise.game(), Optional.empty(), Optional.of(exercise), viewport, display);
    }

    private LiveGame(
            Host host,
            Scheduler scheduler,
            GameInProgress game,
            Optional<Path> autosave,
            Optional<Exercise> exercise,
            Viewport viewport,
            GameDisplay display) {
        this.host = host;
        this.scheduler = scheduler;
        this.display = display;
        this.exercise = exercise;
        hintEnds = new Alarm(scheduler);
        session = new GameSession(game, scheduler, this::sourceOfTurn);
        session.setPaused(game.match().played() > 0 || exercise.isPresent());
        computers = new ComputerPlayers(host, scheduler, this::showProgress, this::playerFailed);
        scores = new ScoreRecorder(host.scores(), session, scheduler, display::trouble, this::publish);
        autosaver = autosave.map(file -> new Autosaver(session, scheduler, file, display::trouble));
        agreement = new Agreement(session, () -> display.request(REMATCH), this::publish);
        shared = new FramePresenter.Shared(
                session,
                scheduler,
                scores,
                new StandingTracker(session, host.settings(), agreement, exercise),
                held,
                host::catalog);
        view = new GameView(host, shared, agreement, OptionalInt.empty(), viewport, display);
        drawer = view.drawer;
        presenter = view.presenter;
        drawer.grant(exercise.isPresent() ? Set.of() : Set.of(Action.PLAYERS, Action.PHOTO));
        autosaver.ifPresent(saver -> List.of(scores, saver).forEach(session::addListener));
        List.of(agreement, shared.tracker(), presenter).forEach(session::addListener);
        scheduler.onFailure(this::failed);
        autosaver.ifPresent(saver -> scheduler.run(scores::read));
        retry();
    }

    private MoveSource sourceOfTurn(GameSession now) {
        if (shared.tracker().standing().isJudged()) {
            return MoveSource.PERSON;
        }
        if (now.awaitsPerson()) {
            return now.match().ruleset().isRealTime() ? held : MoveSource.PERSON;
        }
        return exercise.flatMap(lesson -> lesson.next(now.match()))
                .<MoveSource>map(move -> (match, reply) -> reply.accept(move))
                .orElseGet(() -> computers.ofTurn(now.game(), now.mode() == GameSession.Mode.FINISH));
    }

    private void publish() {
        presenter.publish();
        remote.forEach(other -> other.presenter.publish());
    }

    /** The view of the people at this screen. */
    public GameView view() {
        return view;
    }

    /**
     * Adds a viewer elsewhere, who gets only what a seat may know, and moves only while that seat is a guest's.
     *
     * @param seat or {@link Match#NOBODY} for one who only watches
     * @param opened told of the view, on the game's thread, before its display is told anything
     */
    public void addView(int seat, Viewport viewport, GameDisplay other, Consumer<GameView> opened) {
        tell(now -> {
            GameView added = new GameView(host, shared, agreement, OptionalInt.of(seat), viewport, other);
            added.drawer.reload(now.match().ruleset(), now.game().pictures());
            opened.accept(added);
            remote.add(added);
            now.addListener(added.presenter);
            added.presenter.changed();
        });
    }

    public void removeView(GameView gone) {
        scheduler.run(() -> {
            remote.remove(gone);
            gone.presenter.close();
        });
    }

    /** Tables may still be building after a hint, whose words must stay long enough to be read. */
    private void showProgress(Text task, double done) {
        if (!hintEnds.isSet()) {
            display.remark(Words.of("progress", task, done));
        }
    }

    private void playerFailed(PluginFault fault) {
        session.setPaused(true);
        display.fault(Words.of("player.failed", fault.reason()), fault.suspect());
    }

    private void failed(RuntimeException failure) {
        session.halt();
        presenter.publish();
        if (failure instanceof PluginFault fault) {
            display.fault(fault.reason(), fault.suspect());
        } else {
            display.trouble(host.explain(failure));
        }
    }

    /** The state of things when the display was last told. */
    public Snapshot snapshot() {
        return presenter.published();
    }

    /** The game as it stands, which in real time is later than the snapshot. */
    public GameInProgress current() {
        return presenter.current();
    }

    /** Does something with the session, such as {@link GameSession#undo}. */
    public void tell(Consumer<GameSession> command) {
        scheduler.run(() -> command.accept(session));
    }

    /** Hands over the state of things once all that was asked before is done, and in real time the present tick's. */
    public void withSnapshot(Consumer<Snapshot> task) {
        scheduler.run(() -> task.accept(presenter.snapshot()));
    }

    public void setMode(GameSession.Mode mode) {
        tell(now -> {
            if (mode == GameSession.Mode.WATCH) {
                // This refuses a game that no computer can play, before it is marked as helped.
                ComputerSpec.named(
                        ComputerSpec.BEST, host.catalog(), now.match().ruleset());
            }
            held.releaseAll();
            now.setMode(mode);
        });
    }

    /** Pauses or resumes a real-time game. */
    public void setPaused(boolean paused) {
        scheduler.run(() -> view.input.setPaused(paused));
    }

    /** The clock runs, and computers play, only in a game that can be seen, here or by a guest. */
    public void setVisible(boolean visible) {
        tell(now -> {
            if (visible && exercise.isEmpty()) {
                scores.read();
            }
            now.setRunning(visible || now.game().hasGuests());
        });
    }

    /** Takes back a move or, in a game with guests, asks them whether that may be. */
    public void undo() {
        tell(now -> {
            if (now.needsConsent()) {
                view.propose(Proposal.Kind.UNDO);
            } else {
                now.undo();
            }
        });
    }

    /** Goes to the position after some moves, and draws a move on it. */
    public void showMove(int played, String move) {
        tell(now -> {
            now.goTo(played);
            presenter.skip();
            Match match = now.match();
            drawer.setHint(match, List.of(match.rules().legalMove(match.state(), move)));
            presenter.refresh(0);
        });
    }

    public void hint() {
        tell(now -> {
            presenter.skip();
            Match asked = now.match();
            Optional<Object> taught =
                    exercise.filter(lesson -> !asked.ruleset().isRealTime()).flatMap(lesson -> lesson.next(asked));
            if (presenter.snapshot().awaitsPerson()) {
                taught.ifPresentOrElse(
                        move -> showHint(asked, new Computer.Answer(List.of(move), Optional.empty(), false)),
                        () -> computers.advise(now.game(), answer -> showHint(asked, answer)));
            }
        });
    }

    private void showHint(Match asked, Computer.Answer answer) {
        if (asked.ruleset().isRealTime()) {
            hintEnds.set(REAL_TIME_HINT.toNanos(), () -> drawer.setHint(asked, List.of()));
        } else if (asked == session.match()) {
            hintEnds.set(HINT_READ.toNanos(), () -> {});
            display.remark(Words.of(
                    answer.optimal() ? "hint.optimal" : "hint",
                    asked.rules().name(asked.state(), answer.moves().get(0))));
        } else {
            return;
        }
        drawer.setHint(asked, answer.moves());
        session.update(GameInProgress::helped);
    }

    public void setPlayers(List<String> players, List<String> names) {
        tell(now -> {
            computers.close();
            now.setPlayers(players, names);
        });
    }

    /** Tries again after trouble, or takes up a changed catalogue. */
    public void retry() {
        tell(now -> reload(now.game().pictures()));
    }

    /** Takes up the renderer, preferences, pictures and keys that the user has just chosen. */
    public void restyle() {
        tell(now -> reload(Map.of()));
    }

    private void reload(Map<String, String> pictures) {

        computers.close();
        session.update(game -> game.withPictures(drawer.reload(game.ruleset(), pictures)));
    }

    /** Saves the game, and returns when it is on disk. */
    @Override
    public void close() {
        scheduler.finish(() -> {
            computers.close();
            scores.close();
            autosaver.ifPresent(Autosaver::close);
        });
    }
}
