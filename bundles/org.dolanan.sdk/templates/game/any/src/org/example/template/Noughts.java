package org.example.template;

import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Square;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;

/** A state is nine letters (x, o or a dot) from a1 to c3, and a move is a square. Both are immutable, as they must be. */
public final class Noughts implements Game<String, Square> {
    /** An option can be set by a variant file, and gets a field in the New Game form. */
    private static final Option<Boolean> LINE_LOSES = Option.flag("line-loses", false)
            .described(Text.literal("A line loses"), Text.literal("Whether three in a row loses the game."));

    private static final List<String> LINES = List.of("012", "345", "678", "036", "147", "258", "048", "246");

    @Override
    public List<Option<?>> options() {
        return List.of(LINE_LOSES);
    }

    @Override
    public Rules<String, Square> rules(Settings settings) {
        return new Play(settings.get(LINE_LOSES));
    }

    static int index(Square square) {
        return square.row() * 3 + square.column();
    }

    private record Play(boolean lineLoses) implements Rules<String, Square>, Notation<String, Square> {
        @Override
        public String start(Dice dice) {
            return ".........";
        }

        /** Seats count from 0. Every status has one score for each. */
        @Override
        public Status status(String board) {
            for (int seat = 0; seat < 2; seat++) {
                char mark = "xo".charAt(seat);
                if (LINES.stream().anyMatch(line -> line.chars().allMatch(at -> board.charAt(at - '0') == mark))) {
                    int winner = lineLoses ? 1 - seat : seat;
                    return Status.won(winner, 1 - winner, winner);
                }
            }
            int marks = board.replace(".", "").length();
            return marks == 9 ? Status.ended(0, 0) : Status.turn(marks % 2, 0, 0);
        }

        /** Empty exactly when the game is over. */
        @Override
        public List<Square> moves(String board) {
            return IntStream.range(0, status(board).isOver() ? 0 : 9)
                    .filter(at -> board.charAt(at) == '.')
                    .mapToObj(at -> Square.at(at % 3, at / 3))
                    .toList();
        }

        @Override
        public String apply(String board, Square move) {
            char[] next = board.toCharArray();
            next[index(move)] = "xo".charAt(status(board).turn());
            return new String(next);
        }

        @Override
        public List<Text> describe() {
            return List.of(
                    Text.literal("Players take turns to mark a free square."),
                    Text.literal("Three of your marks in a row " + (lineLoses ? "lose." : "win.")));
        }

        /** Saved games keep positions and moves as this text. */
        @Override
        public Notation<String, Square> notation() {
            return this;
        }

        @Override
        public String formatPosition(String board) {
            return board;
        }

        @Override
        public String parsePosition(String text, Dice dice) {
            if (!text.matches("[xo.]{9}")) {
                throw new BadInputException(Text.literal("A position is nine letters, each x, o or a dot."));
            }
            return text;
        }

        @Override
        public String formatMove(String board, Square move) {
            return move.toString();
        }

        @Override
        public Square parseMove(String board, String text) {
            return Square.parse(text, 3, 3);
        }
    }
}
