package org.dolanan.workbench.command;

import java.util.Optional;
import org.dolanan.api.rules.Traits;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.CourseEntry;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.record.SharedText;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.play.GameStarter;
import org.dolanan.workbench.work.TextClipboard;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.dialogs.MessageDialog;

/** The Game menu. */
public final class GameHandlers {
    private GameHandlers() {}

    /** Takes back the last choice of a person or, straight after New game, brings back the game before. */
    public static final class Undo {
        @CanExecute
        public boolean canExecute(GameStarter games) {
            return games.canGoBack()
                    || games.tabs().snapshot().filter(Snapshot::canUndo).isPresent();
        }

        @Execute
        public void execute(GameStarter games) {
            if (games.canGoBack()) {
                games.goBack();
            } else {
                games.tabs().active().ifPresent(board -> {
                    board.live().undo();
                    board.focus();
                });
            }
        }
    }

    /** Plays again what was taken back. */
    public static final class Redo extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return now.canRedo();
        }

        @Override
        void run(Call call) {
            call.board().live().tell(GameSession::redo);
            call.board().focus();
        }
    }

    /** Shows the best player's move. */
    public static final class Hint extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return now.awaitsPerson();
        }

        @Override
        void run(Call call) {
            call.board().hint();
        }
    }

    /** Lets the computer play for the people, or stops it or a replay. */
    public static final class Watch extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return now.mode() != GameSession.Mode.PLAY
                    || !now.match().status().isOver()
                            && now.game().players().contains(GameInProgress.HUMAN)
                            && !now.game().hasGuests();
        }

        @Override
        void run(Call call) {
            call.board().focus();
            call.board()
                    .live()
                    .setMode(
                            call.board().snapshot().mode() == GameSession.Mode.PLAY
                                    ? GameSession.Mode.WATCH
                                    : GameSession.Mode.PLAY);
        }
    }

    /** Shows the game again from its start. */
    public static final class Replay extends BoardHandler {
        @Override
        void run(Call call) {
            call.board().focus();
            call.board().live().setMode(GameSession.Mode.REPLAY);
        }
    }

    /** Starts a new game with the same rules and players. */
    public static final class Again extends BoardHandler {
        @Override
        void run(Call call) {
            call.games().again(false);
        }
    }

    /** Starts the same deal again. */
    public static final class SameSeed extends BoardHandler {
        @Override
        void run(Call call) {
            call.games().again(true);
        }
    }

    /** Changes who sits in each seat. */
    public static final class Players extends BoardHandler {
        @Override
        void run(Call call) {
            call.board().choosePlayers();
        }
    }

    /** Gives the game up. Undo takes that back, so it asks first only where a guest has seen it. */
    public static final class Resign extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return !now.match().status().isOver()
                    && !now.match().canRedo()
                    && now.game().players().contains(GameInProgress.HUMAN)
                    && now.standing().lesson().isEmpty()
                    && !now.game().ruleset().isRealTime();
        }

        @Override
        void run(Call call) {
            if (!call.board().snapshot().game().hasGuests()
                    || MessageDialog.openQuestion(
                            call.shell(),
                            Words.of("resign").toString(),
                            Words.of("resign.ask").toString())) {
                call.board().live().view().resign();
            }
            call.board().focus();
        }
    }

    /** Turns the board round. */
    public static final class Flip extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return now.game().players().size() > 1;
        }

        @Override
        void run(Call call) {
            call.board().live().view().flip();
        }
    }

    /** Begins the lessons of the game being played. */
    public static final class Learn {
        private static Optional<CourseEntry> course(GameStarter games, Host host) {
            return games.tabs()
                    .snapshot()
                    .flatMap(now -> host.catalog().courses(now.game().ruleset().game()).stream()
                            .findFirst());
        }

        @CanExecute
        public boolean canExecute(GameStarter games, Host host) {
            return course(games, host).isPresent();
        }

        @Execute
        public void execute(GameStarter games, Host host) {
            course(games, host).ifPresent(course -> games.learn(course, 0));
        }
    }

    /** Shows a pack's map. */
    public static final class Stages extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return now.game().ruleset().stage().isPresent();
        }

        @Override
        void run(Call call) {
            call.board().focus();
            call.board().showMap();
        }
    }

    /** Puts the position on the clipboard. */
    public static final class CopyPosition extends BoardHandler {
        @Override
        void run(Call call) {
            call.board()
                    .live()
                    .withSnapshot(now -> call.jobs()
                            .run(
                                    now::position,
                                    found -> found.ifPresent(position -> {
                                        TextClipboard.put(position);
                                        Traits traits = now.game().ruleset().traits();
                                        call.board()
                                                .remark(Words.of(
                                                        (traits.hasSecrets() || traits.hasChance())
                                                                        && !now.match()
                                                                                .status()
                                                                                .isOver()
                                                                ? "copied.guessed"
                                                                : "copied"));
                                    })));
        }
    }

    /** Puts the game on the clipboard as text for a chat message or, before its first move, the user's own variant. */
    public static final class CopyGame extends BoardHandler {
        @Override
        void run(Call call) {
            call.board().live().tell(session -> {
                GameInProgress game = session.gameToKeep();
                call.jobs().run(() -> SharedText.of(call.host().catalog(), game), text -> {
                    TextClipboard.put(text);
                    call.board().remark(Words.of(game.isBegun() ? "copied.game" : "copied.variant"));
                });
            });
        }
    }

    /** Opens what is on the clipboard in a new tab: a copied game or variant, or else a position of the game in front. */
    public static final class Paste {
        @Execute
        public void execute(Host host, UiJobs jobs, GameStarter games) {
            String text = TextClipboard.get();
            Optional<GameInProgress> playing = games.tabs().snapshot().map(Snapshot::game);
            if (SharedText.isIn(text)) {
                jobs.run(() -> SharedText.paste(host, text).game(), games::open);
            } else if (text.isBlank() || playing.isEmpty()) {
                games.tabs()
                        .active()
                        .ifPresentOrElse(
                                board -> board.remark(Words.of("paste.empty")),
                                () -> jobs.complain(Words.of("paste.empty")));
            } else {
                jobs.run(
                        () -> new NewGames(host)
                                .again(
                                        playing.get().withPlayers(playing.get().storedPlayers()),
                                        Match.freshSeed(),
                                        text),
                        games::open);
            }
        }
    }

    /** Chooses a picture file for a game that has a picture. */
    public static final class OwnPicture extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return !now.game().pictures().isEmpty();
        }

        @Override
        void run(Call call) {
            call.board().choosePicture();
        }
    }

    /** Puts the keyboard on the board. */
    public static final class GoToBoard extends BoardHandler {
        @Override
        void run(Call call) {
            call.board().focus();
        }
    }
}
