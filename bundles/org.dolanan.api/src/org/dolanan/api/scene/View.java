package org.dolanan.api.scene;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.Text;

/**
 * What to draw, and for whom. Only the host implements this.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface View<S, M> {
    Rules<S, M> rules();

    /** The state to draw: a step's, or else the game's, {@linkplain Rules#disguise disguised} for the viewer. */
    S state();

    /** The step being shown, during an animation. Its state may be no legal position, so do not ask for its moves. */
    Optional<Step<S>> step();

    /** The renderer's own settings. */
    Settings preferences();

    Palette palette();

    /** The room on screen, in points. The host scales any scene to fit, so this only helps to choose a layout. */
    double width();

    double height();

    /** Whether this is a small picture for the library, which should show the board alone, without words. */
    boolean isThumbnail();

    /** The viewer's seat, which is drawn nearest. */
    int seat();

    /** Who sits in a seat: "You", "Computer · Medium". */
    Text playerName(int seat);

    /** Whether a person may move now. Nodes keep their actions either way; this is for highlights and prompts. */
    boolean canMove();

    /** The playing time so far. A scene that shows it should be {@linkplain Scene#ticking ticking}. */
    Duration elapsed();

    /** How many moves led to the game's state. */
    int movesPlayed();

    /** The best result before this game under the same rules. */
    OptionalLong best(Metric metric);

    /** The key of the node under the pointer or, when the keyboard was used last, of the node with the focus. */
    Optional<String> hovered();

    /** The key of the selected node. A move clears it. */
    Optional<String> selected();

    /**
     * The states along the hint that was asked for, from the one that it was given in; empty without a hint. The host
     * itself marks the node that plays a hinted move. In real time the hint stays for some seconds while play goes on,
     * and the renderer shows it for as long as it applies.
     */
    List<S> hint();

    /** The keys now bound to a real-time button, as words: "Up, X". */
    Text keysOf(String buttonId);

    /**
     * Whether this is the picture of a game that has ended. The state may not show that, since a house rule or a
     * resignation can end a game in any position.
     *
     * @since 1.1
     */
    default boolean isOver() {
        return step().isEmpty() && rules().status(state()).isOver();
    }

    /**
     * What the player's skin replaces.
     *
     * @since 1.1
     */
    default Skin skin() {
        return Skin.NONE;
    }

    /**
     * Whether this viewer can have an {@linkplain Action#ask request} met. A guest in a browser, for one, cannot.
     *
     * @since 1.1
     */
    default boolean grants(String request) {
        return false;
    }
}
