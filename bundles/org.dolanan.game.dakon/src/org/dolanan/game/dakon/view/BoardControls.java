package org.dolanan.game.dakon.view;

import static org.dolanan.game.dakon.view.BoardWords.MESSAGES;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.state.Moves;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.state.Ring;

/**
 * How a person plays on one view of the board, for a renderer that lays the rows out from side to side with the viewer's
 * nearest. A pit with one move plays it. A pit that can be sown either way has two {@link Arrow} buttons; choosing the
 * pit selects it, and the Left and Right keys then sow it. On an {@linkplain #upright upright} board,
 * read up for right and down for left.
 */
public final class BoardControls {
    private static final int DIGIT_KEYS = 9;

    private final View<Position, Integer> view;
    private final Position position;
    private final Ring ring;
    private final BoardWords words;
    /** The seat whose pits have actions. */
    private final int player;
    /** That seat's legal moves; none while a move is being shown or the other seat is to move. */
    private final List<Integer> legal;

    private final boolean upright;
    private final boolean oneWay;
    private final boolean bothRows;
    private final List<List<Arrow>> arrows;

    private BoardControls(View<Position, Integer> view, boolean upright) {
        this.view = view;
        this.upright = upright;
        position = view.state();
        ring = position.ring();
        words = BoardWords.of(view);
        player = view.canMove() && position.turn() >= 0 ? position.turn() : view.seat();
        boolean choosing = view.step().isEmpty() && position.turn() == player && !view.isThumbnail();
        legal = choosing ? view.rules().moves(position) : List.of();
        Position start = view.rules().start(Dice.seeded(0));
        List<Integer> firstMoves = view.rules().moves(start);
        oneWay = firstMoves.stream().noneMatch(start::sowsBackwards);
        bothRows =
                firstMoves.stream().anyMatch(move -> start.owner(Moves.cell(ring, start.turn(), move)) != start.turn());
        arrows = oneWay && legal.stream().noneMatch(position::sowsBackwards)
                ? Collections.nCopies(ring.size(), List.of())
                : IntStream.range(0, ring.size()).mapToObj(this::findArrows).toList();
    }

    public static BoardControls of(View<Position, Integer> view) {
        return new BoardControls(view, false);
    }

    /**
     * For a board that is given a quarter turn, so that the viewer's row is on the right. Its words and keys are Up and Down.
     *
     * @since 1.1
     */
    public static BoardControls upright(View<Position, Integer> view) {
        return new BoardControls(view, true);
    }

    /** Whether a person is being asked for a move. */
    public boolean isAsking() {
        return view.canMove() && !legal.isEmpty();
    }

    /** Whether the variant starts with every move going the same way round, so that the board may show that way. */
    public boolean isOneWay() {
        return oneWay;
    }

    /** Whether a person is being asked for a move, and this pit has one. */
    public boolean isPlayable(int cell) {
        return isAsking() && !movesAt(cell).isEmpty();
    }

    /** Whether a pit or store should stand out: the step is about it, or the player points at it or has selected it. */
    public boolean isLit(int cell) {
        String key = NodeKeys.cell(cell);
        return view.step().map(step -> step.subjects().contains(key)).orElse(false)
                || isPlayable(cell)
                        && (isHovered(key)
                                || isSelected(cell)
                                || arrows(cell).stream().anyMatch(this::isLit));
    }

    /** Whether the player points at an arrow's button. */
    public boolean isLit(Arrow arrow) {
        return isAsking() && isHovered(arrow.key());
    }

    /** The ways that a pit can be sown now, from left to right; none where every move goes the usual way. */
    public List<Arrow> arrows(int cell) {
        return arrows.get(cell);
    }

    private List<Arrow> findArrows(int cell) {
        List<Integer> moves = movesAt(cell);
        int usual = (ring.owner(cell) == view.seat()) == position.isClockwise() ? -1 : 1;
        return moves.stream()
                .map(move -> {
                    int heading = position.sowsBackwards(move) ? -usual : usual;
                    Text label = MESSAGES.text("sow." + direction(heading), words.name(cell));
                    int side = Moves.isBackwards(move) ? -usual : usual;
                    return moves.size() > 1
                            ? new Arrow(cell, move, heading, side, Optional.of(label))
                            : new Arrow(cell, move, heading, 0, Optional.empty());
                })
                .sorted(Comparator.comparingInt(Arrow::side))
                .toList();
    }

    /** A renderer's art for a pit or store, with its key, its spoken label and any action. */
    public Node cell(int cell, Node art) {
        List<Arrow> own = arrows(cell);
        Text ways = own.isEmpty()
                ? Text.empty()
                : MESSAGES.text(
                        own.size() > 1
                                ? "way.either"
                                : "way." + direction(own.get(0).heading()));
        Node node = art.keyed(NodeKeys.cell(cell)).labelled(Text.join(", ", List.of(words.cell(cell), ways)));
        if (own.size() > 1) {
            return node.doing(Action.moveTo(own.stream().collect(Collectors.toMap(Arrow::key, Arrow::word))));
        }
        boolean offered = !ring.isStore(cell)
                && (bothRows || position.owner(cell) == player || !movesAt(cell).isEmpty());
        return offered ? node.doing(Action.play(Moves.format(firstMove(cell)))) : node;
    }

    /** The scene with its keys: a digit for each of the first nine pits, and Left and Right for a selected pit. */
    public Scene withKeys(Scene scene) {
        Scene keyed = scene;
        for (int pit = 1; pit <= Math.min(ring.pits(), DIGIT_KEYS); pit++) {
            keyed = keyed.withKey(Integer.toString(pit), Moves.format(firstMove(ring.cell(player, pit))));
        }
        for (int cell = 0; cell < ring.size(); cell++) {
            for (Arrow arrow : isSelected(cell) ? arrows(cell) : List.<Arrow>of()) {
                keyed = keyed.withKey(key(arrow.side()), arrow.word());
            }
        }
        return keyed;
    }

    /** One line for under the board: what the step shows, or else what the move under the pointer would do. */
    public Text caption() {
        if (view.step().isPresent()) {
            Step<Position> step = view.step().get();
            return step.summary().isEmpty() ? step.caption() : step.summary();
        }
        if (!isAsking()) {
            return Text.empty();
        }
        Text idle = isBlind() ? MESSAGES.text("blind") : Text.empty();
        for (int cell = 0; cell < ring.size(); cell++) {
            List<Arrow> own = arrows(cell);
            Optional<Arrow> pointed = own.stream().filter(this::isLit).findFirst();
            if (pointed.isPresent()) {
                return preview(pointed.get().move());
            }
            if (isSelected(cell)) {
                idle = MESSAGES.text(upright ? "choose.keys.upright" : "choose.keys");
            } else if (!ring.isStore(cell) && isHovered(NodeKeys.cell(cell))) {
                return own.size() > 1 ? MESSAGES.text("choose") : preview(firstMove(cell));
            }
        }
        return idle;
    }

    private Text preview(int move) {
        Rules<Position, Integer> rules = view.rules();
        if (!legal.contains(move)) {
            return rules.refusal(position, move).map(Refusal::reason).orElse(Text.empty());
        }
        Text result = isBlind() ? MESSAGES.text("preview.blind") : rules.summary(position, move);
        int cell = Moves.cell(ring, player, move);
        return MESSAGES.text(ring.owner(cell) == player ? "preview" : "preview.other-row", ring.number(cell), result);
    }

    /** Whether the choice is made without seeing the other player's, so that a preview would mislead or tell. */
    private boolean isBlind() {
        Rules<Position, Integer> rules = view.rules();
        return position.isOpening()
                && (rules.hidesLastMove(position) || rules.hidesLastMove(rules.apply(position, legal.get(0))));
    }

    private List<Integer> movesAt(int cell) {
        return legal.stream()
                .filter(move -> Moves.cell(ring, player, move) == cell)
                .toList();
    }

    /** A pit's plain move, unless only its backward one is legal. */
    private int firstMove(int cell) {
        int plain = Moves.of(ring, player, cell, false);
        int backwards = Moves.of(ring, player, cell, true);
        return legal.contains(backwards) && !legal.contains(plain) ? backwards : plain;
    }

    private String direction(int heading) {
        if (upright) {
            return heading > 0 ? "up" : "down";
        }
        return heading > 0 ? "right" : "left";
    }

    private String key(int side) {
        if (upright) {
            return side > 0 ? Keys.UP : Keys.DOWN;
        }
        return side > 0 ? Keys.RIGHT : Keys.LEFT;
    }

    private boolean isHovered(String key) {
        return view.hovered().equals(Optional.of(key));
    }

    private boolean isSelected(int cell) {
        return view.selected().equals(Optional.of(NodeKeys.cell(cell)))
                && movesAt(cell).size() > 1;
    }
}
