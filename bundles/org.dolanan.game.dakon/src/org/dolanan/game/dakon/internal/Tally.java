package org.dolanan.game.dakon.internal;

import static org.dolanan.game.dakon.internal.Dakon.MESSAGES;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.text.Text;
import org.dolanan.game.dakon.part.Event;

/** Sums a move up in one line: "2 relays, Nembak (9), +11". */
final class Tally implements Witness {
    private final State before;
    private final Map<Text, Integer> captures = new LinkedHashMap<>();
    private final List<Text> remarks = new ArrayList<>();
    private int lifted;
    private int relays;
    private int banked;

    Tally(State before) {
        this.before = before;
    }

    @Override
    public void lifted(Table table, Hand hand) {
        if (hand.seat == before.turn()) {
            lifted = hand.relays == 0 ? hand.seeds : lifted;
            relays = hand.relays;
        }
    }

    @Override
    public void dropped(Table table, Hand hand) {
        if (hand.cell == table.ring().store(before.turn())) {
            banked++;
        }
    }

    @Override
    public void captured(Table table, Event event, int taker, long pits, int seeds) {
        if (taker == before.turn()) {
            captures.merge(event.name(), seeds, Integer::sum);
            banked += seeds;
        } else {
            captures.merge(MESSAGES.text("summary.theirs", event.name()), seeds, Integer::sum);
        }
    }

    @Override
    public void announced(Table table, Event event, int cell) {
        remarks.add(event.name());
    }

    @Override
    public void noticed(Table table, Notice notice, int number) {
        if (notice != Notice.SETTLE && (notice != Notice.EXTRA_TURN || number == before.turn() + 1)) {
            remarks.add(MESSAGES.text("summary." + notice.id(), number));
        }
    }

    Text summary(State after) {
        if (Opening.isSecretChoice(before)) {
            return Text.join(", ", remarks);
        }
        List<Text> parts = new ArrayList<>();
        parts.add(relays > 0 ? MESSAGES.text("summary.relays", relays) : MESSAGES.text("summary.sows", lifted));
        captures.forEach((name, seeds) -> parts.add(MESSAGES.text("summary.capture", name, seeds)));
        parts.add(banked > 0 ? MESSAGES.text("summary.banked", banked) : Text.empty());
        parts.addAll(remarks);
        parts.add(after.turn() < 0 ? MESSAGES.text("summary.over") : Text.empty());
        return Text.join(", ", parts);
    }
}
