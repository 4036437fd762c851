package org.dolanan.workbench.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.present.BoardPicture;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.record.GameFile;
import org.dolanan.core.record.GameRecord;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.dialog.GameFileDialog;
import org.dolanan.workbench.dialog.NewGameDialog;
import org.dolanan.workbench.dialog.SettingsDialog;
import org.dolanan.workbench.play.GameStarter;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The File menu. */
public final class FileHandlers {
    private FileHandlers() {}

    private static Optional<Path> choose(Shell shell, Host host, int style, String title, String name, String kinds) {
        host.home().saves().toFile().mkdirs();
        FileDialog dialog = new FileDialog(shell, style);
        dialog.setText(Words.of(title).toString());
        dialog.setFilterPath(host.home().saves().toString());
        dialog.setFileName(name);
        dialog.setOverwrite(true);
        dialog.setFilterNames(new String[] {
            Words.of("files." + title).toString(), Words.of("files.all").toString()
        });
        dialog.setFilterExtensions(new String[] {kinds, "*"});
        return dialog.openDialog().map(Path::of);
    }

    /** Opens the form for a new game. */
    public static final class New {
        @CanExecute
        public boolean canExecute(Host host) {
            return !host.catalog().games().isEmpty();
        }

        @Execute
        public void execute(Shell shell, Host host, UiJobs jobs, GameStarter games, Theme theme) {
            Optional<GameInProgress> playing = games.tabs().snapshot().map(Snapshot::game);
            NewGames starter = new NewGames(host);
            Catalog catalog = host.catalog();
            jobs.run(
                    () -> playing.orElseGet(() -> starter.start(
                            starter.ruleset(
                                    catalog.variant(catalog.games().get(0).id()), Map.of()),
                            1)),
                    model -> new NewGameDialog(shell, host, jobs, theme, model, game -> {
                                if (game.ruleset()
                                        .variant()
                                        .equals(model.ruleset().variant())) {
                                    games.replace(game);
                                } else {
                                    games.open(game);
                                }
                            })
                            .open());
        }
    }

    /** Opens a saved game. */
    public static final class Open {
        @Execute
        public void execute(Shell shell, Host host, UiJobs jobs, GameStarter games) {
            choose(shell, host, SWT.OPEN, "open", "", "*.dolanan;*.pgn;*.ogn;*.PGN;*.OGN")
                    .ifPresent(file -> GameFileDialog.open(shell, host, jobs, file, games::open));
        }
    }

    private static void saveAs(
            BoardHandler.Call call, String title, String ending, BiConsumer<GameInProgress, Path> write) {
        String name = call.board().snapshot().game().ruleset().variant().replace('/', '-') + "-" + LocalDate.now();
        choose(
                        call.shell(),
                        call.host(),
                        SWT.SAVE,
                        title,
                        name + ending,
                        title.equals("board") ? "*.png;*.svg" : "*" + ending)
                .ifPresent(chosen -> {
                    // The ending is added only where that overwrites nothing, since the dialog asked about another
                    // name.
                    Path ended = chosen.resolveSibling(chosen.getFileName() + ending);
                    Path file =
                            String.valueOf(chosen.getFileName()).contains(".") || Files.exists(ended) ? chosen : ended;
                    call.board().live().tell(session -> {
                        GameInProgress game = session.gameToKeep();
                        call.jobs()
                                .run(
                                        () -> {
                                            write.accept(game, file);
                                            return Words.of("saved", file.getFileName());
                                        },
                                        call.board()::remark);
                    });
                });
    }

    /** Saves the game under a name. */
    public static final class Save extends BoardHandler {
        @Override
        void run(Call call) {
            saveAs(call, "save", GameRecord.EXTENSION, call.host()::save);
        }
    }

    /** Writes the moves as a text file that other programs read. */
    public static final class Export extends BoardHandler {
        @Override
        boolean applies(Snapshot now) {
            return !now.game().ruleset().isRealTime();
        }

        @Override
        void run(Call call) {
            saveAs(call, "export", GameFile.EXTENSION, GameFile::write);
        }
    }

    /** Writes the board as a PNG or SVG picture. */
    public static final class ExportBoard extends BoardHandler {
        @Override
        void run(Call call) {
            int viewer = call.board().snapshot().viewer();
            saveAs(call, "board", ".png", (game, file) -> BoardPicture.write(call.host(), game, viewer, file));
        }
    }

    /** Closes the tab. Its game stays among the autosaves. */
    public static final class Close extends BoardHandler {
        @Override
        void run(Call call) {
            call.games().tabs().closeActive();
        }
    }

    /** Opens the settings. */
    public static final class Preferences {
        @Execute
        public void execute(Shell shell, Host host, UiJobs jobs, GameStarter games, Theme theme) {
            Optional<GameInProgress> playing = games.tabs().snapshot().map(Snapshot::game);
            jobs.run(() -> playing.map(game -> SettingsDialog.Game.of(host, game)), settings -> {
                if (new SettingsDialog(shell, host, jobs, theme, settings).open() == SettingsDialog.OK) {
                    theme.update();
                    games.tabs().active().ifPresent(board -> board.live().restyle());
                    host.settings().problem().ifPresent(jobs::complain);
                }
            });
        }
    }

    /** Closes the workbench. */
    public static final class Quit {
        @Execute
        public void execute(IWorkbench workbench) {
            workbench.close();
        }
    }
}
