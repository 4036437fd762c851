package org.dolanan.workbench.dialog;

import java.util.Optional;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.text.Words;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Changes who sits in each seat of a game in progress. */
public final class PlayersDialog extends FormDialog {
    private final Catalog catalog;
    private final GameInProgress game;
    private Optional<SeatsForm> form = Optional.empty();
    private Optional<GameInProgress> chosen = Optional.empty();

    private PlayersDialog(Shell parent, Catalog catalog, GameInProgress game) {
        super(parent, Words.of("players"));
        this.catalog = catalog;
        this.game = game;
    }

    /** The game with its new players, unless the user cancels. */
    public static Optional<GameInProgress> ask(Shell parent, Catalog catalog, GameInProgress game) {
        PlayersDialog dialog = new PlayersDialog(parent, catalog, game);
        dialog.open();
        return dialog.chosen;
    }

    @Override
    protected void fill(Composite grid) {
        form = Optional.of(new SeatsForm(grid, catalog, game, () -> {}));
    }

    @Override
    protected void okPressed() {
        chosen = form.map(seats -> game.withPlayers(seats.players()).withNames(seats.names()));
        super.okPressed();
    }
}
