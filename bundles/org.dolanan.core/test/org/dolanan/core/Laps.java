package org.dolanan.core;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dolanan.api.opponent.Opponent;
import org.dolanan.api.opponent.Player;
import org.dolanan.api.opponent.PlayerContext;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Bounds;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Plates;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.View;
import org.dolanan.api.text.Text;

/** Each of two players has three moves, and scores the one to three squares of each. A round ends after every second move. */
public final class Laps
        implements Game<List<Integer>, Integer>, Rules<List<Integer>, Integer>, Notation<List<Integer>, Integer> {
    private static final int MOVES = 6;

    @Override
    public Rules<List<Integer>, Integer> rules(Settings settings) {
        return this;
    }

    @Override
    public List<Integer> start(Dice dice) {
        return List.of();
    }

    private static long score(List<Integer> moves, int seat) {
        return IntStream.range(0, moves.size())
                .filter(move -> move % 2 == seat)
                .map(moves::get)
                .sum();
    }

    @Override
    public Status status(List<Integer> moves) {
        long[] scores = {score(moves, 0), score(moves, 1)};
        if (moves.size() < MOVES) {
            return Status.turn(moves.size() % 2, scores);
        }
        return scores[0] == scores[1] ? Status.ended(scores) : Status.won(scores[0] > scores[1] ? 0 : 1, scores);
    }

    @Override
    public Bounds bounds(List<Integer> moves) {
        int own = (MOVES - moves.size()) / 2;
        int other = MOVES - moves.size() - own;
        long lead = status(moves).margin(0);
        return Bounds.between(lead + own - 3L * other, lead + 3L * own - other);
    }

    @Override
    public List<Integer> moves(List<Integer> moves) {
        return moves.size() < MOVES ? List.of(1, 2, 3) : List.of();
    }

    @Override
    public List<Integer> apply(List<Integer> moves, Integer move) {
        return Stream.concat(moves.stream(), Stream.of(move)).toList();
    }

    @Override
    public List<Step<List<Integer>>> steps(List<Integer> moves, Integer move) {
        List<Step<List<Integer>>> steps = new ArrayList<>();
        for (int square = 1; square <= move; square++) {
            steps.add(Step.of(square == 3 ? "leap" : "walk", moves)
                    .through(List.of("square" + square))
                    .withSound(Sounds.SHELL)
                    .withCaption(Text.literal("Square " + square)));
        }
        Step<List<Integer>> last = Step.of("stop", apply(moves, move)).taking(List.of("square1"));
        steps.add(moves.size() % 2 == 1 ? last.withSummary(Text.literal("Round " + (moves.size() + 1) / 2)) : last);
        return steps;
    }

    @Override
    public Notation<List<Integer>, Integer> notation() {
        return this;
    }

    @Override
    public String formatPosition(List<Integer> moves) {
        return "after" + moves.stream().map(String::valueOf).collect(Collectors.joining());
    }

    @Override
    public List<Integer> parsePosition(String text, Dice dice) {
        return text.replace("after", "").chars().mapToObj(digit -> digit - '0').toList();
    }

    @Override
    public String formatMove(List<Integer> moves, Integer move) {
        return move.toString();
    }

    @Override
    public Integer parseMove(List<Integer> moves, String text) {
        return Integer.valueOf(text);
    }

    /** Three squares, 100 apart, and the name of the near seat. */
    public static final class Row implements Renderer<List<Integer>, Integer> {
        @Override
        public Scene draw(View<List<Integer>, Integer> view) {
            List<Node> nodes = new ArrayList<>(
                    List.of(Plates.player(view, view.seat(), 200, view.playerName(view.seat()), false)));
            for (int square = 1; square <= 3; square++) {
                nodes.add(Node.group(Node.rect(40, 40, 0, Color.BLACK)
                                .keyed("square" + square)
                                .labelled(Text.literal("Square"))
                                .doing(Action.play("" + square))
                                .at(50 * square, 0))
                        .scaled(2)
                        .at(0, 300));
            }
            return Scene.of(900, 600, nodes);
        }
    }

    /** Always goes one square. */
    public static final class Walker implements Opponent<List<Integer>, Integer> {
        @Override
        public Player<List<Integer>, Integer> open(Rules<List<Integer>, Integer> rules, PlayerContext context) {
            return (state, budget, dice) -> 1;
        }
    }
}
