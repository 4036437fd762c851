package org.dolanan.core.session;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;

/** Collects the answers to a {@link Proposal}, and carries it out once all agree. The people at this screen answer as one. */
public final class Agreement implements SessionListener {
    private final GameSession session;
    private final Runnable rematch;
    private final Runnable changed;
    private Optional<Proposal> open = Optional.empty();

    public Agreement(GameSession session, Runnable rematch, Runnable changed) {
        this.session = session;
        this.rematch = rematch;
        this.changed = changed;
    }

    public Optional<Proposal> open() {
        return open;
    }

    /** Whether a seat may ask for this now. */
    public static boolean isPossible(Proposal.Kind kind, Match match, int seat) {
        return kind == Proposal.Kind.REMATCH
                ? match.status().isOver()
                : !match.status().isOver()
                        && !match.canRedo()
                        && match.plies(0, match.played()).stream().anyMatch(ply -> ply.seat() == seat);
    }

    /** Asking for a rematch that another has asked for is agreeing to it. */
    public void propose(Proposal.Kind kind, int seat) {
        GameInProgress game = session.game();
        if (open.isEmpty() && isPossible(kind, game.match(), seat)) {
            open = Optional.of(new Proposal(
                    kind,
                    seat,
                    IntStream.range(0, game.players().size())
                            .filter(game::isPerson)
                            .boxed()
                            .collect(Collectors.toSet())));
            answer(seat, true);
        } else if (kind == Proposal.Kind.REMATCH
                && open.filter(asked -> asked.kind() == kind).isPresent()) {
            answer(seat, true);
        }
    }

    public void answer(int seat, boolean yes) {
        GameInProgress game = session.game();
        open.ifPresent(asked -> {
            Set<Integer> waiting = asked.waiting().stream()
                    .filter(other -> other != seat && !(game.isHuman(seat) && game.isHuman(other)))
                    .collect(Collectors.toSet());
            open = yes && !waiting.isEmpty()
                    ? Optional.of(new Proposal(asked.kind(), asked.from(), waiting))
                    : Optional.empty();
            if (yes && waiting.isEmpty() && asked.kind() == Proposal.Kind.UNDO) {
                session.takeBack(asked.from());
            } else if (yes && waiting.isEmpty()) {
                rematch.run();
            }
            changed.run();
        });
    }

    @Override
    public void movePlayed(MovePlayed played) {
        open = Optional.empty();
    }

    @Override
    public void resigned() {
        open = Optional.empty();
    }

    @Override
    public void changed() {
        open = open.filter(asked -> session.game().hasGuests());
    }
}
