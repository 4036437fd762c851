package org.example.pig;

import java.util.Arrays;
import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;

/** The dice game Pig: roll to grow a pot, and hold to bank it before a 1 takes it away. */
public final class Pig implements Game<Table, Move> {
    static final Messages WORDS = Messages.beside(Pig.class);
    private static final Option<Integer> GOAL =
            Option.integer("goal", 100, 10, 200).described(WORDS, "option");

    @Override
    public List<Option<?>> options() {
        return List.of(GOAL);
    }

    @Override
    public Rules<Table, Move> rules(Settings settings) {
        return new Play(settings.get(GOAL));
    }

    private record Play(int goal) implements Rules<Table, Move>, Notation<Table, Move> {
        @Override
        public Traits traits() {
            return Traits.players(2).withChance();
        }

        @Override
        public Table start(Dice dice) {
            return new Table(0, 0, 0, 0, 0, dice);
        }

        @Override
        public Status status(Table table) {
            for (int seat = 0; seat < 2; seat++) {
                if (table.score(seat) >= goal) {
                    return Status.won(seat, table.first(), table.second());
                }
            }
            return Status.turn(table.turn(), table.first(), table.second());
        }

        @Override
        public List<Move> moves(Table table) {
            if (status(table).isOver()) {
                return List.of();
            }
            if (table.score(table.turn()) + table.pot() >= goal) {
                return List.of(Move.HOLD);
            }
            return table.pot() == 0 ? List.of(Move.ROLL) : List.of(Move.ROLL, Move.HOLD);
        }

        @Override
        public Table apply(Table table, Move move) {
            return move == Move.ROLL ? table.rolled() : table.held();
        }

        @Override
        public Table disguise(Table table, int seat, Dice dice) {
            return new Table(table.first(), table.second(), table.turn(), table.pot(), table.face(), dice);
        }

        @Override
        public Text name(Table table, Move move) {
            return WORDS.text(move.word());
        }

        @Override
        public List<Text> describe() {
            return List.of(WORDS.text("rule.roll"), WORDS.text("rule.hold"), WORDS.text("rule.goal", goal));
        }

        @Override
        public Notation<Table, Move> notation() {
            return this;
        }

        @Override
        public String formatPosition(Table table) {
            return table.first() + " " + table.second() + " " + (table.turn() + 1) + " " + table.pot() + " "
                    + table.face() + " " + table.dice();
        }

        @Override
        public Table parsePosition(String text, Dice dice) {
            if (!text.matches("[0-9]{1,3} [0-9]{1,3} [12] [0-9]{1,3} [0-6]( [^ ]+)?")) {
                throw new BadInputException(WORDS.text("bad.position"));
            }
            String[] words = text.split(" ");
            int[] fields =
                    Arrays.stream(words, 0, 5).mapToInt(Integer::parseInt).toArray();
            Dice next = words.length > 5 ? Dice.parse(words[5]) : dice;
            return new Table(fields[0], fields[1], fields[2] - 1, fields[3], fields[4], next);
        }

        @Override
        public String formatMove(Table table, Move move) {
            return move.word();
        }

        @Override
        public Move parseMove(Table table, String text) {
            return Arrays.stream(Move.values())
                    .filter(move -> move.word().equals(text))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(WORDS.text("bad.move")));
        }
    }
}
