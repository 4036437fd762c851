package org.dolanan.game.dakon.internal.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.internal.sowing.Hand;
import org.dolanan.game.dakon.internal.sowing.Hands;
import org.dolanan.game.dakon.internal.sowing.MoveInProgress;
import org.dolanan.game.dakon.internal.sowing.MoveObserver;
import org.dolanan.game.dakon.internal.sowing.RoundResult;
import org.dolanan.game.dakon.internal.sowing.State;
import org.dolanan.game.dakon.part.Event;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.state.Ring;

/** Turns what a move does into steps. Motions come from comparing each picture with the one before. */
public final class StepRecorder implements MoveObserver {
    private static final Messages MESSAGES = Messages.beside(StepRecorder.class);

    /** Past this many steps, a move on a very full board is shown a lap at a time. */
    private static final int DETAILED_STEPS = 1000;

    private final List<Step<Position>> steps = new ArrayList<>();
    private final int chooser;
    /** What follows a secret choice is not the chooser's to foresee. */
    private final boolean foreseeable;

    private int pathEnd = -1;
    private State shown;
    private Hands hands;

    public StepRecorder(State before) {
        chooser = before.turn();
        foreseeable = before.hands().secret() == 0;
        shown = before;
        hands = before.hands().withSecret(0);
    }

    public List<Step<Position>> endingIn(Position after) {
        steps.add(Step.<Position>of("rest", after).lasting(80));
        return List.copyOf(steps);
    }

    @Override
    public void lifted(MoveInProgress move, Hand hand) {
        hands = hands.with(hand.seat, hand.snapshot());
        String event = hand.relays == 0 ? "lift" : "relay";
        String key = "step." + event + (move.isBackwards() ? ".backwards" : "");
        Text caption = MESSAGES.text(key, seeds(hand.seeds), move.ring().number(hand.cell));
        steps.add(show(move, event, caption, 1L << hand.cell, hand.relays == 0 ? 300 : 420)
                .withSound(Sounds.LIFT)
                .through(reach(hand)));
    }

    @Override
    public void dropped(MoveInProgress move, Hand hand) {
        hands = hands.with(hand.seat, hand.snapshot());
        if (steps.size() < DETAILED_STEPS || hand.seeds == 0) {
            steps.add(show(move, "sow", Text.empty(), 1L << hand.cell, hands.opening() ? 130 : 190)
                    .withSound(Sounds.SHELL)
                    .through(reach(hand)));
        }
    }

    /** Extends the chooser's path to the cell under the hand, and gives what was added. */
    private List<String> reach(Hand hand) {
        if (!foreseeable || hand.seat != chooser || hand.cell == pathEnd) {
            return List.of();
        }
        pathEnd = hand.cell;
        return List.of(NodeKeys.cell(hand.cell));
    }

    @Override
    public void stopped(Hand hand) {
        hands = hands.with(hand.seat, hand.snapshot());
    }

    @Override
    public void captured(MoveInProgress move, Event event, int taker, long pits, int seeds) {
        Ring ring = move.ring();
        long theirs = cells(pits)
                .filter(cell -> ring.owner(cell) != taker)
                .mapToLong(cell -> 1L << cell)
                .sum();
        List<Text> numbers = cells(theirs == 0 ? pits : theirs)
                .mapToObj(cell -> Text.literal(Integer.toString(ring.number(cell))))
                .toList();
        Text caption =
                MESSAGES.text("step.capture", event.name(), seeds(seeds), numbers.size(), Text.join(", ", numbers));
        Step<Position> step = show(move, event.id(), caption, pits, 900).withSound(Sounds.CAPTURE);
        steps.add(foreseeable ? step.taking(step.subjects()) : step);
    }

    @Override
    public void shifted(MoveInProgress move, Event event, int from, int to, int seeds) {
        Text caption = MESSAGES.text("step.shift", event.name(), seeds(seeds), place(move, from), place(move, to));
        steps.add(show(move, event.id(), caption, 1L << from | 1L << to, 600).withSound(Sounds.SHELL));
    }

    private static Text place(MoveInProgress move, int cell) {
        Ring ring = move.ring();
        String side = ring.owner(cell) == move.mover() ? "" : ".other";
        return MESSAGES.text((ring.isStore(cell) ? "place.store" : "place.pit") + side, ring.number(cell));
    }

    @Override
    public void announced(MoveInProgress move, Event event, int cell) {
        Text caption = MESSAGES.text("step.announce", event.name(), move.ring().number(cell));
        steps.add(show(move, event.id(), caption, 1L << cell, 800).withSound(Sounds.MOVE));
    }

    @Override
    public void noticed(MoveInProgress move, Notice notice, int number) {
        int millis = notice == Notice.SECRET || notice.isExtraTurn() ? 400 : 1100;
        Step<Position> step = show(move, notice.id(), MESSAGES.text("step." + notice.id(), number), 0, millis);
        steps.add(notice == Notice.SETTLE || notice == Notice.ROUND ? step.withSound(Sounds.LIFT) : step);
    }

    @Override
    public void roundEnded(MoveInProgress move, RoundResult result) {
        steps.add(show(move, result.counted(), "round-end", 0)
                .withCaption(RoundSummary.of(move, result))
                .withSummary(MESSAGES.text("round.over", move.round.number()))
                .withSound(Sounds.CLEAR)
                .lasting(600));
    }

    private static Text seeds(int count) {
        return MESSAGES.text("seeds", count);
    }

    private static IntStream cells(long bits) {
        return BitSet.valueOf(new long[] {bits}).stream();
    }

    private Step<Position> show(MoveInProgress move, String event, Text caption, long subjects, int millis) {
        return show(move, move.cells, event, subjects).withCaption(caption).lasting(millis);
    }

    private Step<Position> show(MoveInProgress move, short[] cells, String event, long subjects) {
        State picture = new State(move.setup, cells.clone(), chooser, 0, move.round, hands, 0, 0, null, null);
        List<Motion> motions = new ArrayList<>();
        for (boolean marked : new boolean[] {false, true}) {
            List<String> gone = surplus(shown, picture, marked);
            List<String> come = surplus(picture, shown, marked);
            for (int index = 0; index < Math.min(gone.size(), come.size()); index++) {
                motions.add(Motion.hop(gone.get(index), come.get(index)));
            }
        }
        shown = picture;
        return Step.<Position>of(event, picture)
                .withMotions(motions)
                .withSubjects(cells(subjects).mapToObj(NodeKeys::cell).toList());
    }

    /** The keys of the plain or the marked seeds that one picture has and the other lacks. */
    private static List<String> surplus(State one, State other, boolean marked) {
        List<String> keys = new ArrayList<>();
        for (int cell = 0; cell < one.ring().size(); cell++) {
            for (int index = inCell(other, cell, marked); index < inCell(one, cell, marked); index++) {
                keys.add(marked ? NodeKeys.markedSeed(cell, index) : NodeKeys.seed(cell, index));
            }
        }
        for (int seat = 0; seat < 2; seat++) {
            for (int index = inHand(other, seat, marked); index < inHand(one, seat, marked); index++) {
                keys.add(marked ? NodeKeys.markedHeld(seat, index) : NodeKeys.held(seat, index));
            }
        }
        return keys;
    }

    private static int inCell(State state, int cell, boolean marked) {
        int count = state.markedSeeds(cell).size();
        return marked ? count : state.seeds(cell) - count;
    }

    private static int inHand(State state, int seat, boolean marked) {
        int count = state.markedSeedsInHand(seat).size();
        return marked ? count : state.seedsInHand(seat) - count;
    }
}
