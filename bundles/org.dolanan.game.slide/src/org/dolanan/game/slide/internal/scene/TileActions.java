package org.dolanan.game.slide.internal.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Action;
import org.dolanan.game.slide.Board;
import org.dolanan.game.slide.Moves;
import org.dolanan.game.slide.Tray;
import org.dolanan.game.slide.internal.rules.NodeKeys;

/** What a click on a tile does. */
final class TileActions {
    private final Rules<Board, Integer> rules;
    private final Board board;

    TileActions(Rules<Board, Integer> rules, Board board) {
        this.rules = rules;
        this.board = board;
    }

    /** A tile beside several blanks waits for a click on one. One out of line offers its own move, so that the rules say why it cannot slide. */
    Action of(int cell) {
        int[] blanks = board.blanksBeside(cell);
        if (blanks.length > 1) {
            return Action.moveTo(IntStream.of(blanks)
                    .boxed()
                    .collect(Collectors.toMap(
                            NodeKeys::blank, blank -> text(board, Moves.between(board, cell, blank)))));
        }
        List<Integer> line = line(cell);
        List<String> moves = new ArrayList<>();
        Board now = board;
        for (int place = line.size() - 1; place > 0; place--) {
            int move = Moves.between(now, line.get(place - 1), line.get(place));
            moves.add(text(now, move));
            now = now.slide(move);
        }
        return moves.isEmpty() ? Action.play(text(board, board.tileAt(cell))) : Action.play(moves);
    }

    /** The cells that a tile's action may move tiles from and to. */
    List<Integer> cellsOf(int cell) {
        int[] blanks = board.blanksBeside(cell);
        return blanks.length > 1
                ? IntStream.concat(IntStream.of(cell), IntStream.of(blanks))
                        .boxed()
                        .toList()
                : line(cell);
    }

    private String text(Board before, int move) {
        return rules.notation().formatMove(before, move);
    }

    /** The cells from one to the nearest blank in line with it, or none. Of two as near, it takes the one that crosses no edge. */
    private List<Integer> line(int cell) {
        return Stream.of(Tray.Direction.values())
                .map(direction -> line(cell, direction))
                .filter(line -> !line.isEmpty())
                .min(Comparator.<List<Integer>>comparingInt(List::size).thenComparing(line -> crossesEdge(line)))
                .orElse(List.of());
    }

    private List<Integer> line(int start, Tray.Direction direction) {
        List<Integer> line = new ArrayList<>();
        int cell = board.tray().isFixed(start) ? -1 : start;
        while (cell >= 0 && !line.contains(cell)) {
            line.add(cell);
            if (board.tileAt(cell) == Board.BLANK) {
                return line;
            }
            cell = board.tray().beside(cell, direction);
        }
        return List.of();
    }

    private static boolean crossesEdge(List<Integer> line) {
        return IntStream.range(1, line.size())
                        .map(place -> line.get(place) - line.get(place - 1))
                        .distinct()
                        .count()
                > 1;
    }
}
