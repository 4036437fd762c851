package org.dolanan.game.slide.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.language.WrittenRules;
import org.dolanan.api.rules.Dice;
import org.dolanan.api.rules.Metric;
import org.dolanan.api.rules.Notation;
import org.dolanan.api.rules.Refusal;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.rules.Status;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;
import org.dolanan.game.slide.Board;
import org.dolanan.game.slide.Features;
import org.dolanan.game.slide.Moves;
import org.dolanan.game.slide.Tray;

/** The rules for one tray. The score is 1 once the puzzle is solved. */
final class SlideRules implements Rules<Board, Integer> {
    private static final Messages MESSAGES = Slide.MESSAGES;
    private static final Status UNSOLVED = Status.turn(0, 0);
    private static final Status SOLVED = Status.won(0, 1).because(MESSAGES.text("solved"));
    private static final int SLIDE_MILLIS = 110;

    private static final Status STUCK = Status.ended(0).because(MESSAGES.text("forbidden.all"));

    private final Dealer dealer;
    private final WrittenRules written;

    SlideRules(Dealer dealer, WrittenRules written) {
        this.dealer = dealer;
        this.written = written;
    }

    @Override
    public SlideRules under(WrittenRules rules) {
        return new SlideRules(dealer, rules);
    }

    @Override
    public Board start(Dice dice) {
        return dealer.deal(dice.roller());
    }

    @Override
    public Status status(Board board) {
        if (board.isSolved()) {
            return SOLVED;
        }
        return written != WrittenRules.NONE
                        && allowed(board, written.forTrial()).isEmpty()
                ? STUCK
                : UNSOLVED;
    }

    @Override
    public List<Integer> moves(Board board) {
        return board.isSolved() ? List.of() : allowed(board, written);
    }

    private static List<Integer> allowed(Board board, WrittenRules rules) {
        List<Integer> moves = Dealer.moves(board);
        if (rules != WrittenRules.NONE) {
            moves.removeIf(move -> rules.forbids(SlideWords.CHOOSING, board, 0, Moves.tile(move))
                    .isPresent());
        }
        return moves;
    }

    @Override
    public Board apply(Board board, Integer move) {
        Board after = board.slide(move);
        written.fire(SlideWords.MOVE_ENDED, after, 0, Moves.tile(move));
        return after;
    }

    @Override
    public Notation<Board, Integer> notation() {
        return new SlideNotation(dealer);
    }

    @Override
    public Traits traits() {
        Tray tray = dealer.goal().tray();
        Traits traits = Traits.players(1).endless().withMetrics(Metric.FEWEST_MOVES, Metric.LEAST_TIME);
        traits = tray.fixed().isEmpty() ? traits : traits.withFeatures(Features.FIXED);
        traits = tray.blanks() == 1 ? traits : traits.withFeatures(Features.BLANKS);
        return tray.wraps() ? traits.withFeatures(Features.WRAP) : traits;
    }

    @Override
    public List<Step<Board>> steps(Board board, Integer move) {
        int from = board.cellOf(Moves.tile(move));
        int to = Moves.target(board, move);
        String way = board.tray().direction(from, to).orElseThrow().name().toLowerCase(Locale.ROOT);
        boolean wraps = Tray.plain(board.width(), board.height()).distance(from, to) > 1;
        Text caption = MESSAGES.text("slides." + way);
        String tile = NodeKeys.tile(Moves.tile(move));
        return List.of(Step.of(wraps ? "wrap" : "slide", apply(board, move))
                .withCaption(wraps ? MESSAGES.text("slides.round", caption) : caption)
                .withSubjects(wraps ? List.of(tile) : List.of())
                .through(List.of(tile, NodeKeys.blank(to)))
                .withSound(Sounds.SLIDE)
                .lasting(wraps ? 2 * SLIDE_MILLIS : SLIDE_MILLIS));
    }

    @Override
    public Optional<Refusal<Board>> refusal(Board board, Integer move) {
        return isLegal(board, move) ? Optional.empty() : Optional.of(Refusal.because(reason(board, move)));
    }

    private Text reason(Board board, int move) {
        int tile = Moves.tile(move);
        int cell = board.cellOf(tile);
        if (board.isSolved()) {
            return MESSAGES.text("solved");
        }
        if (board.tray().isFixed(cell)) {
            return MESSAGES.text("stuck.fixed", tile);
        }
        if (board.blanksBeside(cell).length == 0) {
            return MESSAGES.text(board.tray().blanks() == 1 ? "stuck" : "stuck.blanks", tile);
        }
        List<String> ways = IntStream.of(board.blanksBeside(cell))
                .mapToObj(blank -> notation().formatMove(board, Moves.between(board, cell, blank)))
                .toList();
        return written.forbids(SlideWords.CHOOSING, board, 0, tile)
                .map(rule -> MESSAGES.text("forbidden", tile, rule))
                .orElse(MESSAGES.text("stuck.way", tile, String.join(", ", ways)));
    }

    @Override
    public Text name(Board board, Integer move) {
        return MESSAGES.text("move", Moves.tile(move));
    }

    @Override
    public double evaluate(Board board, int seat) {
        return -board.displacement();
    }

    @Override
    public long key(Board board) {
        long hash = 0;
        for (int cell = 0; cell < board.cells(); cell++) {
            hash = Dice.mix(hash + board.tileAt(cell) + 1);
        }
        return hash;
    }

    @Override
    public List<Text> describe() {
        Tray tray = dealer.goal().tray();
        String blanks = tray.blanks() == 1 ? "" : ".blanks";
        List<Text> rules = new ArrayList<>();
        rules.add(MESSAGES.text("rule.board" + blanks, tray.width(), tray.height(), tray.tiles(), tray.blanks()));
        if (!tray.fixed().isEmpty()) {
            String fixed = tray.fixed().stream().map(tile -> tile.toString()).collect(Collectors.joining(", "));
            rules.add(MESSAGES.text("rule.fixed", tray.fixed().size(), fixed));
        }
        rules.add(dealer.describe());
        rules.add(MESSAGES.text("rule.move" + blanks));
        if (tray.wraps()) {
            rules.add(MESSAGES.text("rule.wrap"));
        }
        rules.add(MESSAGES.text("rule.line" + blanks));
        rules.add(MESSAGES.text("rule.goal" + blanks));
        return List.copyOf(rules);
    }

    @Override
    public Optional<Text> violation(Board before, Board after) {
        return dealer.isSolvable(after) ? Optional.empty() : Optional.of(MESSAGES.text("position.unsolvable"));
    }
}
