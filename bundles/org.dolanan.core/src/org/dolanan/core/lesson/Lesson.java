package org.dolanan.core.lesson;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.record.TypedMoves;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.Where;

/**
 * One task on a board. The learner has the seat that moves first.
 *
 * @param done what to say once the task is done
 * @param values the start and the options, which are laid over the variant's
 * @param opponent who has the other seats once play leaves the solution
 * @param moves the most moves that the learner may take, or 0 for any number
 * @param solution the moves of all seats that do the task, as people type them
 */
public record Lesson(
        Where where,
        Text name,
        Text text,
        Text task,
        Text hint,
        Text done,
        String variant,
        Map<String, Value> values,
        long seed,
        String opponent,
        long moves,
        Goal goal,
        String solution) {

    /**
     * The lesson's game, ready to play. This runs plug-in code.
     *
     * @throws BadInputException if its rules, its opponent or its solution cannot be used
     */
    public Exercise begin(Catalog catalog) {
        Ruleset ruleset = catalog.ruleset(catalog.variant(variant), values);
        Match start = Match.start(ruleset, seed);
        List<String> players = IntStream.range(0, ruleset.traits().players())
                .mapToObj(seat -> seat == start.status().turn()
                        ? GameInProgress.HUMAN
                        : ComputerSpec.named(opponent, catalog, ruleset).id())
                .toList();
        return new Exercise(
                this,
                GameInProgress.of(start, players).helped(),
                TypedMoves.play(start, solution).moves());
    }

    /** What keeps the lesson from working, found by playing its solution. */
    List<Problem> verify(Catalog catalog) {
        try {
            Exercise exercise = begin(catalog);
            Match match = exercise.game().match();
            if (exercise.verdict(match) != Exercise.Verdict.OPEN
                    && !exercise.solution().isEmpty()) {
                return problem(Words.of("already"));
            }
            for (String move : exercise.solution()) {
                if (exercise.verdict(match) == Exercise.Verdict.OPEN) {
                    match = match.play(move);
                }
            }
            boolean shown = exercise.solution().isEmpty()
                    ? goal.equals(Goal.FINISH)
                    : exercise.verdict(match) == Exercise.Verdict.DONE;
            return shown
                    ? List.of()
                    : problem(Words.of(exercise.solution().isEmpty() ? "solution.none" : "solution.fails"));
        } catch (ProblemsException e) {
            return e.problems();
        } catch (BadInputException | PluginFault e) {
            return problem(Text.literal(String.valueOf(e.getMessage())));
        }
    }

    private List<Problem> problem(Text why) {
        return List.of(new Problem(where, Words.of("problem", name, why)));
    }
}
