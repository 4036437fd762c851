package org.dolanan.workbench.dialog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.text.Words;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Who starts. The form lists the first person on top, and the seats are turned so that the chosen player moves first. */
final class StarterChoice {
    private final Composite grid;
    private final Catalog catalog;
    private int chosen;
    private int count;

    StarterChoice(Composite parent, Catalog catalog, GameInProgress like) {
        grid = Fields.grid(parent);
        this.catalog = catalog;
        chosen = Math.floorMod(-like.firstPerson(), like.players().size());
    }

    /** A game with its players as the form lists them. */
    static GameInProgress listed(GameInProgress game) {
        return turned(game, game.firstPerson());
    }

    /** With the player in a place moved to the first seat, and the others following in their order. */
    static GameInProgress turned(GameInProgress game, int first) {
        List<String> players = new ArrayList<>(game.players());
        List<String> names = new ArrayList<>(
                IntStream.range(0, players.size()).mapToObj(game::name).toList());
        Collections.rotate(players, -first);
        Collections.rotate(names, -first);
        return game.withPlayers(players).withNames(names);
    }

    /** Offers a game's players by the names that they will have. */
    void show(GameInProgress listed) {
        List<Text> names = new ArrayList<>(ComputerSpec.names(listed, catalog));
        count = names.size();
        names.add(Words.of("new.lot"));
        if (count == 1) {
            Fields.clear(grid);
        } else if (grid.getChildren().length == 0) {
            Combo made = Fields.row(grid, Words.of("new.starts"), () -> new Combo(grid, SWT.READ_ONLY));
            made.addListener(SWT.Selection, event -> chosen = made.getSelectionIndex());
        }
        chosen = Math.min(chosen, count);
        Stream.of(grid.getChildren())
                .filter(Combo.class::isInstance)
                .map(Combo.class::cast)
                .forEach(combo -> {
                    combo.setItems(names.stream().map(Text::toString).toArray(String[]::new));
                    combo.select(chosen);
                });
    }

    /** The place in the form of the player who starts. */
    int place() {
        return chosen < count ? chosen : ThreadLocalRandom.current().nextInt(count);
    }
}
