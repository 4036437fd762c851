package org.dolanan.core.session;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dolanan.core.Host;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.Computer;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.player.Effort;

/** The computer players of a game that someone watches. They think in the background, and answer as tasks of the session. */
public final class ComputerPlayers implements AutoCloseable {
    private static final Effort HINT = Effort.ofTime(Duration.ofMillis(500));
    private static final Effort WATCHING = Effort.ofTime(Duration.ofMillis(300));
    private static final Effort FINISHING = Effort.ofTime(Duration.ofMillis(15));
    private static final Effort ONE_TICK = Effort.ofTime(Duration.ofMillis(10));

    /** A hint comes by then, whether or not its player keeps to its time. */
    private static final Duration HINT_DUE = Duration.ofMillis(650);

    private final Host host;
    private final Scheduler scheduler;
    private final Computer.Progress progress;
    private final Consumer<PluginFault> failed;
    private final Map<String, Thinker> open = new HashMap<>();

    public ComputerPlayers(Host host, Scheduler scheduler, Computer.Progress progress, Consumer<PluginFault> failed) {
        this.host = host;
        this.scheduler = scheduler;
        this.progress = progress;
        this.failed = failed;
    }

    /** The player of the seat whose turn it is. A person's seat is played by the best player. */
    public MoveSource ofTurn(GameInProgress game, boolean finishing) {
        return thinker(game, finishing);
    }

    /** Finds a hint. A player that is late, perhaps because it is building its tables, is left to finish. */
    public void advise(GameInProgress game, Consumer<Computer.Answer> then) {
        Thinker thinker = thinker(game, false);
        Alarm due = new Alarm(scheduler);
        boolean free = thinker.waiting.isEmpty();
        due.set(free ? HINT_DUE.toNanos() : 0, () -> then.accept(thinker.computer.glance(game.match(), free)));
        if (free) {
            thinker.think(() -> thinker.computer.advice(game.match(), HINT), answer -> {
                if (due.isSet()) {
                    due.cancel();
                    then.accept(answer);
                }
            });
        }
    }

    private Thinker thinker(GameInProgress game, boolean finishing) {
        int turn = game.match().status().turn();
        String id = game.isPerson(turn) || finishing
                ? ComputerSpec.BEST
                : game.players().get(turn);
        return open.computeIfAbsent(turn + "/" + id + "/" + finishing, key -> {
            ComputerSpec spec = ComputerSpec.named(id, host.catalog(), game.ruleset());
            Effort effort = game.ruleset().isRealTime()
                    ? ONE_TICK
                    : finishing ? FINISHING : game.isHuman(turn) ? WATCHING : spec.effort();
            return new Thinker(new Computer(
                            spec.with(effort), host, (task, done) -> scheduler.run(() -> progress.report(task, done)))
                    .neverWaiting());
        });
    }

    /** Closes the players. A later question opens those that are installed then. */
    @Override
    public void close() {
        open.values().forEach(thinker -> {
            thinker.cancel();
            thinker.computer.close();
        });
        open.clear();
    }

    /** Gives a computer one question at a time. */
    private final class Thinker implements MoveSource {
        private final Computer computer;

        /** The question that is being thought about, and the one after it. */
        private final Deque<Runnable> waiting = new ArrayDeque<>();

        private int cancellations;

        Thinker(Computer computer) {
            this.computer = computer;
        }

        @Override
        public void ask(Match match, Consumer<Object> reply) {
            think(
                    () -> computer.move(match),
                    answer -> reply.accept(answer.moves().get(0)));
        }

        void think(Supplier<Computer.Answer> question, Consumer<Computer.Answer> then) {
            int before = cancellations;
            waiting.add(() -> scheduler.inBackground(() -> {
                Computer.Answer answer;
                try {
                    answer = question.get();
                } finally {
                    scheduler.run(this::next);
                }
                scheduler.run(() -> {
                    if (before == cancellations) {
                        answer.fault().ifPresent(failed);
                        then.accept(answer);
                    }
                });
            }));
            if (waiting.size() == 1) {
                waiting.element().run();
            }
        }

        private void next() {
            waiting.remove();
            if (!waiting.isEmpty()) {
                waiting.element().run();
            }
        }

        @Override
        public void cancel() {
            cancellations++;
            computer.cancel();
            while (waiting.size() > 1) {
                waiting.removeLast();
            }
        }
    }
}
