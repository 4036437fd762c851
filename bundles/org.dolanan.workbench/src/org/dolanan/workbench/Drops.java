package org.dolanan.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.dolanan.core.Host;
import org.dolanan.core.record.GameRecord;
import org.dolanan.mods.install.VariantFiles;
import org.dolanan.workbench.play.BoardPart;
import org.dolanan.workbench.play.OpenGames;
import org.dolanan.workbench.plugins.Installs;
import org.dolanan.workbench.work.Background;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.widgets.Shell;

/** Files that are dropped anywhere on the window: saved games, plug-ins, variant files and pictures. */
@SuppressWarnings("null")
final class Drops extends DropTargetAdapter {
    private final Host host;
    private final Background background;
    private final OpenGames games;
    private final Installs installs;

    Drops(Host host, Background background, OpenGames games, Installs installs) {
        this.host = host;
        this.background = background;
        this.games = games;
        this.installs = installs;
    }

    void acceptOn(Shell shell) {
        DropTarget target = new DropTarget(shell, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(FileTransfer.getInstance());
        target.addDropListener(this);
    }

    @Override
    public void dragEnter(DropTargetEvent event) {
        event.detail = DND.DROP_COPY;
    }

    @Override
    public void drop(DropTargetEvent event) {
        if (event.data instanceof String[] names) {
            // Later, so that a dialog does not hold up the program that the files came from.
            background.onUi(() -> Arrays.stream(names).forEach(this::take));
        }
    }

    private void take(String name) {
        Path file = Path.of(name);
        Optional<BoardPart> board = games.active();
        if (name.toLowerCase(Locale.ROOT).endsWith(GameRecord.EXTENSION)) {
            background.run(() -> host.open(file), games::open);
        } else if (board.isEmpty()
                || Files.isDirectory(file)
                || VariantFiles.isOne(name)
                || name.matches("(?i).*\\.(jar|zip)")) {
            installs.installFile(file);
        } else {
            board.get().usePicture(file);
        }
    }
}
