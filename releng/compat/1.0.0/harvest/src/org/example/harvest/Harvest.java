package org.example.harvest;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.part.Event;
import org.dolanan.game.dakon.part.PitRule;
import org.dolanan.game.dakon.part.Sowing;
import org.dolanan.game.dakon.state.Board;
import org.dolanan.game.dakon.state.Mark;
import org.dolanan.game.dakon.state.Memory;

/** A capture that waits: plant a field in the other row, and take its seeds once it is ripe. */
public final class Harvest implements Part<PitRule> {
    private static final Messages WORDS = Messages.beside(Harvest.class);
    private static final Option<Integer> RIPE = Option.integer("ripe", 6, 2, 20).described(WORDS, "option");
    private static final Event PLANT = Event.of("plant", WORDS.text("plant"));
    private static final Event HARVEST = Event.of("harvest", WORDS.text("harvest"));
    private static final Memory<Fields> FIELDS =
            Memory.of("fields", Fields.class, new Fields(0, 0), Fields::format, Fields::parse);

    @Override
    public List<Option<?>> options() {
        return List.of(RIPE);
    }

    @Override
    public PitRule create(Settings settings) {
        return new Rule(settings.get(RIPE));
    }

    /** Each seat's field, as a pit number in the other row, or 0 for none. */
    private record Fields(int first, int second) {
        static Fields parse(String text) {
            if (!text.matches("[0-9]{1,2},[0-9]{1,2}")) {
                throw new BadInputException(WORDS.text("bad.fields"));
            }
            String[] numbers = text.split(",");
            return new Fields(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
        }

        String format() {
            return first + "," + second;
        }

        int of(int seat) {
            return seat == 0 ? first : second;
        }

        Fields with(int seat, int number) {
            return seat == 0 ? new Fields(number, second) : new Fields(first, number);
        }
    }

    private record Rule(int ripe) implements PitRule {
        @Override
        public Optional<Memory<?>> memory() {
            return Optional.of(FIELDS);
        }

        @Override
        public void dropped(Sowing sowing, int cell) {
            if (isField(sowing, cell) && sowing.seeds(cell) >= ripe) {
                int farmer = farmer(sowing, cell);
                sowing.capture(HARVEST, farmer, cell);
                sowing.remember(FIELDS, sowing.recall(FIELDS).with(farmer, 0));
            }
        }

        @Override
        public void landed(Sowing sowing, int cell) {
            int mover = sowing.mover();
            Fields fields = sowing.recall(FIELDS);
            if (farmer(sowing, cell) == mover && fields.of(mover) == 0 && sowing.seeds(cell) > 0) {
                sowing.remember(FIELDS, fields.with(mover, sowing.ring().number(cell)));
                sowing.announce(PLANT, cell);
            }
        }

        @Override
        public Optional<Mark> mark(Board board, int cell) {
            return isField(board, cell)
                    ? Optional.of(Mark.of(WORDS.text("field")).ownedBy(farmer(board, cell)))
                    : Optional.empty();
        }

        @Override
        public Optional<Text> rejects(Board board) {
            Fields fields = board.recall(FIELDS);
            return Math.max(fields.first(), fields.second()) > board.ring().pits()
                    ? Optional.of(WORDS.text("bad.pit", board.ring().pits()))
                    : Optional.empty();
        }

        @Override
        public List<Text> describe() {
            return List.of(WORDS.text("rule.plant"), WORDS.text("rule.harvest", ripe));
        }

        /** The one seat that may plant in a pit. */
        private static int farmer(Board board, int cell) {
            return 1 - board.ring().owner(cell);
        }

        private static boolean isField(Board board, int cell) {
            return board.recall(FIELDS).of(farmer(board, cell)) == board.ring().number(cell);
        }
    }
}
