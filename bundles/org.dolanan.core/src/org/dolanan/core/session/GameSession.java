package org.dolanan.core.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.jspecify.annotations.Nullable;

/**
 * One game being played, and the host's only game loop: it asks the {@link MoveSource} of the seat whose turn it is,
 * applies the move, and tells its listeners. It starts no thread and never waits. Call it only from its scheduler's tasks.
 */
public final class GameSession {
    /** Who is making the moves. */
    public enum Mode {
        /** Whoever sits in the seats. */
        PLAY,
        /** The computer, for the people too. */
        WATCH,
        /** The computer, for the people too and without delay, in a game whose winner is settled. */
        FINISH,
        /** Nobody: recorded moves are being shown. */
        REPLAY
    }

    private record Wait(long ask, long play) {}

    private final Scheduler scheduler;
    private final Function<GameSession, MoveSource> sourceOfTurn;
    private final List<SessionListener> listeners = new ArrayList<>();
    private final Alarm delay;
    private GameInProgress game;
    private Mode mode = Mode.PLAY;
    private boolean paused;
    private boolean running;
    private boolean clockRuns;
    private long clockRead;
    private final Map<SessionListener, Wait> waits = new HashMap<>();
    private long askFrom;
    private long playFrom;
    private @Nullable MoveSource asked;
    private int questions;
    private boolean proceeding;

    /** The session waits until it is {@linkplain #setRunning running}. */
    public GameSession(GameInProgress game, Scheduler scheduler, Function<GameSession, MoveSource> sourceOfTurn) {
        this.game = game;
        this.scheduler = scheduler;
        this.sourceOfTurn = sourceOfTurn;
        delay = new Alarm(scheduler);
        askFrom = scheduler.now();
        playFrom = askFrom;
    }

    public void addListener(SessionListener listener) {
        listeners.add(listener);
    }

    /** The game, with its clock as it stands now. */
    public GameInProgress game() {
        readClock();
        return game;
    }

    /** The game as it should be kept: a replay does not move its place. */
    public GameInProgress gameToKeep() {
        return mode == Mode.REPLAY ? game().with(match().goTo(match().length())) : game();
    }

    public Match match() {
        return game.match();
    }

    public Mode mode() {
        return mode;
    }

    public boolean isPaused() {
        return paused;
    }

    public boolean isRunning() {
        return running;
    }

    public boolean isClockRunning() {
        return clockRuns;
    }

    public void removeListener(SessionListener listener) {
        listeners.remove(listener);
        waitUntil(listener, scheduler.now(), scheduler.now());
        waits.remove(listener);
    }

    /** Whether a person is to move, here or in a browser. Nobody moves while guests look back through their game. */
    public boolean awaitsPerson() {
        return mode == Mode.PLAY && game.isPerson(match().status().turn()) && !(game.hasGuests() && match().canRedo());
    }

    /** Plays the moves of one gesture of a person's, as far as they are legal and the turn stays theirs. */
    public void play(List<String> moves) {
        int seat = match().status().turn();
        for (String text : moves) {
            if (!awaitsPerson() || match().status().turn() != seat) {
                break;
            }
            Object state = match().state();
            Object move;
            try {
                move = match().rules().legalMove(state, text);
            } catch (BadInputException e) {
                List<Step<Object>> attempt = match().rules()
                        .refusal(state, match().rules().parseMove(state, text))
                        .map(Refusal::steps)
                        .orElse(List.of());
                listeners.forEach(listener -> listener.moveRefused(e.reason(), attempt));
                break;
            }
            withdrawQuestion();
            apply(move);
        }
        changed();
    }

    private void apply(Object move) {
        MovePlayed played = new MovePlayed(match(), move, match().after(move));
        game = game().with(played.after());
        // Looking back is no help, but playing otherwise, knowing what came of it, is.
        if (played.before().canRedo() && played.isNew()) {
            game = game.helped();
        }
        boolean over = match().status().isOver();
        if (over || mode == Mode.REPLAY && !match().canRedo()) {
            paused = !over && game.ruleset().isRealTime();
            mode = Mode.PLAY;
        }
        for (SessionListener listener : listeners) {
            listener.movePlayed(played);
        }
    }

    private void changed() {
        readClock();
        for (SessionListener listener : listeners) {
            listener.changed();
        }
        proceed();
    }

    /** A loop, so that sources which reply at once play a whole game without deepening the stack. */
    private void proceed() {
        if (proceeding) {
            return;
        }
        proceeding = true;
        try {
            while (asked == null && wantsMove() && !waitsUntil(askFrom, this::proceed)) {
                MoveSource source = mode == Mode.REPLAY ? MoveSource.RECORD : sourceOfTurn.apply(this);
                int question = ++questions;
                asked = source;
                source.ask(match(), move -> replied(question, move));
            }
        } finally {
            proceeding = false;
        }
    }

    /** At an earlier place in the line, the computer waits to be told to play on. */
    private boolean wantsMove() {
        return running
                && !paused
                && !match().status().isOver()
                && (mode == Mode.REPLAY || awaitsPerson() || !match().canRedo());
    }

    private void replied(int question, Object move) {
        if (question == questions && !waitsUntil(playFrom, () -> replied(question, move))) {
            asked = null;
            apply(move);
            changed();
        }
    }

    private boolean waitsUntil(long time, Runnable then) {
        long left = time - scheduler.now();
        if (left > 0) {
            delay.set(left, then);
        }
        return left > 0;
    }

    /** Lets a viewer keep up: no source is asked before the first time, and no reply is played before the second. */
    public void waitUntil(SessionListener viewer, long ask, long play) {
        waits.put(viewer, new Wait(ask, play));
        askFrom = waits.values().stream().mapToLong(Wait::ask).max().orElse(ask);
        playFrom = waits.values().stream().mapToLong(Wait::play).max().orElse(play);
        delay.bringForward();
    }

    private void withdrawQuestion() {
        MoveSource source = asked;
        asked = null;
        questions++;
        delay.cancel();
        if (source != null) {
            source.cancel();
        }
    }

    private void readClock() {
        long now = scheduler.now();
        if (clockRuns && now != clockRead) {
            game = game.withClock(game.clock().plusNanos(now - clockRead));
        }
        clockRead = now;
        clockRuns = running
                && mode != Mode.REPLAY
                && match().length() > 0
                && !match().status().isOver();
    }

    /** Changes the game other than by a move: its players, its pictures, or that it was played with help. */
    public void update(UnaryOperator<GameInProgress> change) {
        game = change.apply(game());
        withdrawQuestion();
        changed();
    }

    /** Changing a seat in mid-game counts as help. */
    public void setPlayers(List<String> players, List<String> names) {
        update(now -> {
            GameInProgress changed = now.withPlayers(players).withNames(names);
            return match().played() > 0 && !changed.storedPlayers().equals(now.storedPlayers())
                    ? changed.helped()
                    : changed;
        });
    }

    /** Ends the game because a seat gives up. */
    public void resign(int seat) {
        if (!match().status().isOver() && !(game.hasGuests() && match().canRedo())) {
            game = game().with(match().resignedBy(seat));
            mode = Mode.PLAY;
            paused = false;
            listeners.forEach(SessionListener::resigned);
            update(UnaryOperator.identity());
        }
    }

    /** Whether going back needs everyone's consent, as it does until a game with guests has ended. */
    public boolean needsConsent() {
        return game.hasGuests() && !match().canRedo() && !match().status().isOver();
    }

    /** Takes back a seat's last move and all after it, for good. */
    public void takeBack(int seat) {
        int place = match().played();
        while (place > 0 && match().ply(place).seat() != seat) {
            place--;
        }
        jump(match().goTo(place - 1).withoutRedo(), Mode.PLAY, true);
    }

    /** Goes to the position after this many moves. The later ones are kept until another move is made. */
    public void goTo(int moves) {
        if (!needsConsent()) {
            Match there = match().goTo(moves);
            paused = game.ruleset().isRealTime() && !there.status().isOver();
            jump(there, Mode.PLAY, false);
        }
    }

    /** Takes back a resignation, or else goes back to the last choice that a person made. */
    public void undo() {
        if (match().resigned() != Match.NOBODY && !match().canRedo() && !game.hasGuests()) {
            jump(match().resignedBy(Match.NOBODY), Mode.PLAY, true);
        } else {
            toChoice(-1);
        }
    }

    /** Goes forward to a person's next choice. */
    public void redo() {
        toChoice(1);
    }

    private void toChoice(int direction) {
        int place = match().played() + direction;
        while (game.players().contains(GameInProgress.HUMAN)
                && place > 0
                && place < match().length()
                && !game.isHuman(match().ply(place + 1).seat())) {
            place += direction;
        }
        goTo(place);
    }

    /** Drops the moves that were taken back, so that the computer moves at an earlier place. */
    public void playOn() {
        paused = false;
        jump(match().withoutRedo(), Mode.PLAY, true);
    }

    public void setMode(Mode wanted) {
        if (needsConsent() && wanted != Mode.FINISH && mode != Mode.FINISH) {
            return;
        }
        Match match = match();
        paused = game.ruleset().isRealTime()
                && wanted == Mode.PLAY
                && !match.status().isOver();
        if (wanted == Mode.REPLAY) {
            jump(match.goTo(0), match.length() > 0 ? wanted : Mode.PLAY, false);
        } else if (wanted != Mode.PLAY && !match.status().isOver()) {
            jump(match.withoutRedo(), wanted, wanted == Mode.WATCH);
        } else {
            jump(gameToKeep().match(), Mode.PLAY, false);
        }
    }

    private void jump(Match there, Mode newMode, boolean helped) {
        mode = newMode;
        update(now -> (helped ? now.helped() : now).with(there));
    }

    /** Only a real-time game can be paused. */
    public void setPaused(boolean wanted) {
        if (game.ruleset().isRealTime() && wanted != paused && !match().status().isOver()) {
            paused = wanted;
            update(UnaryOperator.identity());
        }
    }

    /** The clock runs, and sources are asked, only while the session is running. */
    public void setRunning(boolean wanted) {
        if (wanted != running) {
            readClock();
            running = wanted;
            withdrawQuestion();
            setPaused(paused || !wanted);
            changed();
        }
    }

    /** Stops whatever goes on by itself until the next change. It tells no listener, since one of them may be what failed. */
    public void halt() {
        withdrawQuestion();
        paused = game.ruleset().isRealTime() && !match().status().isOver();
        mode = Mode.PLAY;
    }
}
