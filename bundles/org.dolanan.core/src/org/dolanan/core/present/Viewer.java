package org.dolanan.core.present;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.fault.GuardedRules;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.session.MovePlayed;

/**
 * Who is at the screen, and so whose secrets it may show. Where several people share it and one knows something that
 * another does not, the game is covered until the person whose turn it is has taken the device.
 */
final class Viewer {
    /** In place of a seat: the screen may show no secret at all. */
    static final int NOBODY = Match.NOBODY;

    /** One guess at hidden things could be right by chance. */
    private static final int GUESSES = 4;

    private final GameSession session;
    private boolean secretive;
    private int holder = NOBODY;

    /** The seat of a guest, or {@link #NOBODY} for one who only watches; empty for the people at this screen. */
    private final OptionalInt remote;

    Viewer(GameSession session, OptionalInt remote) {
        this.session = session;
        this.remote = remote;
    }

    boolean isLocal() {
        return remote.isEmpty();
    }

    /** Whether the viewer moves for a seat. */
    boolean plays(int seat) {
        return remote.isEmpty()
                ? session.game().isHuman(seat)
                : seat == remote.getAsInt()
                        && seat >= 0
                        && session.game().players().get(seat).equals(GameInProgress.GUEST);
    }

    /** Whether the viewer has any seat. */
    boolean plays() {
        return IntStream.range(0, session.game().players().size()).anyMatch(this::plays);
    }

    List<Text> names(Catalog catalog) {
        return remote.isEmpty()
                ? ComputerSpec.names(session.game(), catalog)
                : ComputerSpec.names(session.game(), catalog, seat());
    }

    /** Takes up the session's present position. */
    void update() {
        GameInProgress game = session.game();
        Match match = game.match();
        List<Integer> people = IntStream.range(0, game.players().size())
                .filter(this::plays)
                .boxed()
                .toList();
        boolean before = secretive;
        secretive = people.size() > 1 && hasSecrets(match, people);
        holder = before && people.contains(holder) ? holder : NOBODY;
    }

    /** Whether the people know different things, or the next choice is itself a secret. */
    static boolean hasSecrets(Match match, List<Integer> people) {
        return match.ruleset().traits().hasSecrets()
                && !match.status().isOver()
                && match.rules().together(() -> differ(match, people));
    }

    private static boolean differ(Match match, List<Integer> people) {
        GuardedRules rules = match.rules();
        Object state = match.state();
        return rules.hidesLastMove(state)
                || rules.hidesLastMove(rules.apply(state, rules.moves(state).get(0)))
                || IntStream.range(0, GUESSES)
                        .anyMatch(guess -> people.stream()
                                        .map(seat ->
                                                rules.formatPosition(rules.disguise(state, seat, Dice.seeded(guess))))
                                        .distinct()
                                        .count()
                                > 1);
    }

    /** The seat that the board is drawn for. */
    int seat() {
        if (remote.isPresent() || session.game().hasGuests() && !plays()) {
            return remote.isPresent() && plays() ? remote.getAsInt() : NOBODY;
        }
        return secretive ? holder : session.game().firstPerson();
    }

    /** The seat that is to take the device before the game is shown again. */
    OptionalInt awaited() {
        int wanted = session.awaitsPerson() && plays(session.match().status().turn())
                ? session.match().status().turn()
                : holder == NOBODY ? session.game().firstPerson() : holder;
        return secretive && wanted != holder ? OptionalInt.of(wanted) : OptionalInt.empty();
    }

    void takeDevice() {
        awaited().ifPresent(seat -> holder = seat);
    }

    /** Steps as the viewer may see them. */
    List<Step<Object>> disguised(Match after, List<Step<Object>> steps) {
        int seat = seat();
        Traits traits = after.ruleset().traits();
        if (!traits.hasChance() && !traits.hasSecrets()) {
            return steps;
        }
        return after.rules().together(() -> {
            try {
                return seat == NOBODY && secretive
                        ? List.of()
                        : steps.stream()
                                .map(step -> step.seenBy(seat, after.disguised(step.state(), seat)))
                                .toList();
            } catch (RuntimeException notAPosition) {
                // Rules that were written for 1.0.0 may be unable to disguise a state that is only drawn.
                return List.of();
            }
        });
    }

    List<Step<Object>> steps(MovePlayed played) {
        GuardedRules rules = played.after().rules();
        boolean secret =
                played.seat() != seat() && rules.hidesLastMove(played.after().state());
        return secret
                ? List.of()
                : disguised(played.after(), rules.steps(played.before().state(), played.move()));
    }
}
