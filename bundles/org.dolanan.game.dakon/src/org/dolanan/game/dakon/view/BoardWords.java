package org.dolanan.game.dakon.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.Features;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.state.Ring;

/** What the things on one view of the board are called, for captions and for screen readers. */
public final class BoardWords {
    static final Messages MESSAGES = Messages.beside(BoardWords.class);
    /** A limit of more rounds than this is only a safeguard, which games are not expected to reach. */
    private static final int MOST_ROUNDS_NAMED = 20;

    private final View<Position, Integer> view;
    private final Position position;
    private final Ring ring;

    private BoardWords(View<Position, Integer> view) {
        this.view = view;
        position = view.state();
        ring = position.ring();
    }

    public static BoardWords of(View<Position, Integer> view) {
        return new BoardWords(view);
    }

    /** A pit or store and all that it holds: "Near pit 4, 7 seeds, Tuzdik (Computer), owner: You". */
    public Text cell(int cell) {
        List<Text> parts = new ArrayList<>(List.of(name(cell), seeds(position.seeds(cell))));
        position.markedSeeds(cell).forEach(mark -> parts.add(mark(mark)));
        if (!ring.isStore(cell)) {
            parts.add(position.isBurnt(cell) ? MESSAGES.text("burnt") : Text.empty());
            position.marks(cell).forEach(mark -> parts.add(mark(mark)));
        }
        parts.add(MESSAGES.text("owner", view.playerName(position.owner(cell))));
        return Text.join(", ", parts);
    }

    /** A seat's hand and what it holds. */
    public Text hand(int seat) {
        List<Text> parts = new ArrayList<>();
        parts.add(MESSAGES.text("hand", view.playerName(seat), seeds(position.seedsInHand(seat))));
        position.markedSeedsInHand(seat).forEach(mark -> parts.add(mark(mark)));
        return Text.join(", ", parts);
    }

    /** A mark's name, with its owner's if it has one. */
    public Text mark(Mark mark) {
        return mark.seat() < 0 ? mark.name() : MESSAGES.text("mark", mark.name(), view.playerName(mark.seat()));
    }

    /** A seat's score where it matters and the stores do not show it, and otherwise nothing. */
    public Text score(int seat) {
        if (view.rules().traits().features().contains(Features.POINTS)) {
            return MESSAGES.text("score.points", position.score(seat));
        }
        boolean shown = !position.isPlayedForSeeds()
                || position.score(0) == position.seeds(ring.store(0))
                        && position.score(1) == position.seeds(ring.store(1));
        return shown ? Text.empty() : MESSAGES.text("score.seeds", position.score(seat));
    }

    /** Which round this is; nothing in a game of one round. */
    public Text round() {
        if (position.rounds() > MOST_ROUNDS_NAMED) {
            return MESSAGES.text("round.open", position.round());
        }
        return position.rounds() > 1 ? MESSAGES.text("round", position.round(), position.rounds()) : Text.empty();
    }

    /** For a legend: one of each kind of mark that is on a pit. */
    public List<Mark> pitMarks() {
        return distinct(cell -> ring.isStore(cell) ? List.of() : position.marks(cell), List.of());
    }

    /** For a legend: one of each kind of marked seed that is in play. */
    public List<Mark> seedMarks() {
        List<Mark> held = new ArrayList<>(position.markedSeedsInHand(0));
        held.addAll(position.markedSeedsInHand(1));
        return distinct(position::markedSeeds, held);
    }

    /** For a legend: the pits in the other row that belong to a seat, or nothing if there are none. */
    public Text territory(int seat) {
        for (int pit = 1; pit <= ring.pits(); pit++) {
            if (position.owner(ring.cell(1 - seat, pit)) == seat) {
                return MESSAGES.text("territory", view.playerName(seat));
            }
        }
        return Text.empty();
    }

    /** Pits keep the numbers of the row that they lie in, whoever owns them. */
    Text name(int cell) {
        String side = ring.owner(cell) == view.seat() ? ".near" : ".far";
        String kind = ring.isStore(cell) ? "store" : "pit";
        return MESSAGES.text(kind + side, ring.number(cell));
    }

    private List<Mark> distinct(IntFunction<List<Mark>> byCell, List<Mark> others) {
        List<Mark> all = new ArrayList<>(others);
        for (int cell = 0; cell < ring.size(); cell++) {
            all.addAll(byCell.apply(cell));
        }
        Map<List<Object>, Mark> kinds = new LinkedHashMap<>();
        all.forEach(mark -> kinds.putIfAbsent(List.of(mark.name(), mark.seat()), mark));
        return kinds.values().stream()
                .sorted(Comparator.comparingInt(Mark::seat))
                .toList();
    }

    private static Text seeds(int count) {
        return MESSAGES.text("seeds", count);
    }
}
