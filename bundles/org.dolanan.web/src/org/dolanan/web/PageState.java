package org.dolanan.web;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.dolanan.api.rules.Status;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.RuleText;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.MoveLine;
import org.dolanan.core.present.Playback;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.session.Agreement;
import org.dolanan.core.session.Proposal;
import org.dolanan.core.text.Words;

/** Puts a game's state into the words and buttons that one page shows. It sends only the moves that have changed. */
final class PageState {
    /** A page that joins late is sent no more moves than this. */
    private static final int MOST_MOVES = 500;

    private final int seat;
    private final Locale locale;
    private Optional<Snapshot> last = Optional.empty();

    PageState(int seat, Locale locale) {
        this.seat = seat;
        this.locale = locale;
    }

    /** The page's own words. */
    Map<String, String> words() {
        Map<String, String> words = new HashMap<>(Map.of("language", locale.getLanguage()));
        List.of("moves", "rules", "board", "lost", "sure")
                .forEach(key -> words.put(key, Words.of("page." + key).in(locale)));
        return words;
    }

    /** This calls the game's rules. */
    Map<String, Object> after(Snapshot now) {
        Match match = now.match();
        Map<String, Object> fields = new HashMap<>();
        fields.put("title", match.ruleset().title().in(locale));
        fields.put("status", status(now).in(locale));
        fields.put("over", match.status().isOver());
        fields.put("note", note(now).in(locale));
        fields.put(
                "buttons",
                buttons(now).stream()
                        .map(verb -> List.of(verb, Words.of("button." + verb).in(locale)))
                        .toList());
        if (last.filter(before -> before.match().ruleset() == match.ruleset()).isEmpty()) {
            fields.put(
                    "rules",
                    RuleText.of(match.ruleset(), Optional.empty()).stream()
                            .map(line -> line.text().in(locale))
                            .toList());
        }
        int from = Math.max(firstChanged(now), match.played() - MOST_MOVES);
        fields.put("from", from);
        fields.put(
                "moves",
                MoveLine.of(now, from, match.played()).stream()
                        .map(line -> Text.join(
                                        " · ",
                                        List.of(
                                                now.names().size() > 1
                                                        ? now.names().get(line.seat())
                                                        : Text.empty(),
                                                line.text()))
                                .in(locale))
                        .toList());
        last = Optional.of(now);
        return fields;
    }

    /** A move can reveal the secret choices before it, so the last round is always sent again. */
    private int firstChanged(Snapshot now) {
        int common = last.map(
                        before -> Math.min(before.match().played(), now.match().played()))
                .orElse(0);
        boolean sameLine = common > 0
                && last.orElseThrow().names().equals(now.names())
                && last.orElseThrow().match().ply(common) == now.match().ply(common);
        return sameLine ? Math.max(0, common - now.names().size()) : 0;
    }

    private Text status(Snapshot now) {
        Optional<Proposal> proposal = now.standing().proposal();
        if (proposal.isPresent()) {
            return proposal.get().waiting().contains(seat)
                    ? Words.of(
                            "proposal." + proposal.get().kind(),
                            now.names().get(proposal.get().from()))
                    : Words.of("proposal.waiting");
        }
        if (now.playback().hold().isPresent()) {
            Playback.Hold hold = now.playback().hold().get();
            return Text.join(". ", List.of(hold.heading(), hold.caption()));
        }
        Status status = now.match().status();
        if (status.isOver()) {
            return Text.join(" · ", List.of(now.verdict(seat), status.reason()));
        }
        if (now.match().canRedo()) {
            return Words.of("past", now.match().played(), now.match().length());
        }
        return now.awaitsPerson()
                ? Words.of("turn.yours")
                : Words.of("turn", now.names().get(status.turn()));
    }

    private Text note(Snapshot now) {
        Text watching = seat != Match.NOBODY
                ? Text.empty()
                : Words.of(now.game().ruleset().traits().hasSecrets() ? "watching.secrets" : "watching");
        return Text.join(
                " ",
                List.of(
                        watching,
                        now.standing()
                                .tally()
                                .map(tally -> tally.text(now.names()))
                                .orElse(Text.empty())));
    }

    private List<String> buttons(Snapshot now) {
        Optional<Proposal> proposal = now.standing().proposal();
        if (seat == Match.NOBODY) {
            return List.of();
        } else if (proposal.isPresent()) {
            return proposal.get().waiting().contains(seat) ? List.of("agree", "refuse") : List.of("withdraw");
        } else if (now.playback().hold().isPresent()) {
            return List.of("go-on");
        } else if (now.match().status().isOver()) {
            return List.of("rematch");
        }
        return now.match().canRedo()
                ? List.of()
                : Agreement.isPossible(Proposal.Kind.UNDO, now.match(), seat)
                        ? List.of("undo", "resign")
                        : List.of("resign");
    }
}
