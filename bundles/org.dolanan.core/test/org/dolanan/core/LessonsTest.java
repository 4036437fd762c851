package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.dolanan.api.rules.Sounds;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Viewport;
import org.dolanan.testkit.TablePalette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonsTest extends SessionFixture {
    private static final String TOP =
            "name = \"Learn\"\nvariant = \"laps\"\n[[lessons]]\nname = \"Leap\"\ntask = \"Do it.\"\n";

    private static Course course(String keys) {
        return Course.parse("learn.toml", TOP + keys.replace(";", "\n"), Map.of());
    }

    private void begin(String keys) {
        live = new LiveGame(
                host,
                time,
                course(keys).lessons().get(0).begin(host.catalog()),
                new Viewport(800, 600, TablePalette.LIGHT, 0),
                this);
        live.setVisible(true);
        time.pass(0);
    }

    private Exercise.Verdict verdict() {
        time.pass(1000);
        live.view().proceed();
        time.pass(1000);
        return live.snapshot().standing().lesson().orElseThrow();
    }

    @Test
    void theOpponentKeepsToTheSolutionAndNobodyMovesOnceTheTaskIsDone() {
        begin("goal = { event = 'leap', score = 4 }; moves = 2; solution = '1, 3, 3'");
        live.hint();
        time.pass(0);
        assertThat(remarks).containsExactly("Hint: 1");
        click("square1");
        assertThat(verdict()).as("the opponent's leap is not the learner's").isEqualTo(Exercise.Verdict.OPEN);
        click("square3");
        assertThat(verdict()).isEqualTo(Exercise.Verdict.DONE);
        click("square1");
        assertThat(moves()).containsExactly("1", "3", "3");
        assertThat(sounds).endsWith(Sounds.WIN);
        live.close();
        assertThat(home.resolve("scores")).doesNotExist();
        assertThat(home.resolve("saves")).doesNotExist();
    }

    @Test
    void aWrongMoveFailsAndUndoOpensTheTaskAgain() {
        begin("solution = 2");
        click("square1");
        assertThat(verdict()).isEqualTo(Exercise.Verdict.FAILED);
        live.undo();
        assertThat(verdict()).isEqualTo(Exercise.Verdict.OPEN);
        click("square2");
        assertThat(verdict()).isEqualTo(Exercise.Verdict.DONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            goal = { score = 3 }; solution = [1, 1, 2]            |
            goal = { result = 'Ended' }                           |
            goal = { score = 3 }; moves = 1; solution = '1 1 2'   | learn.toml:4:1: The lesson “Leap” does not work. Its solution does not meet
            goal = { event = 'laep' }; solution = 3               | does not meet its goal
            goal = { score = 0 }; solution = 3                    | before the first move
            goal = { result = 'won' }                             | It needs a solution
            goal = { result = 'win' }                             | "won" or "ended", not "win"
            goal = 3                                              | learn.toml:6:1: A table is needed
            solution = 7                                          | Move 1 (7) cannot be played
            solutoin = 1                                          | Did you mean solution?
            solution = 1; moves = 'one'                           | moves must be a whole number
            solution = 1; opponent = 'walkre'                     | There is no player walkre
            solution = 1; variant = 'lapz'                        | lapz
            """)
    void checkNamesWhatIsWrong(String keys, String problem) {
        List<String> found = course(keys).verify(host.catalog()).stream()
                .map(each -> each.text().toString())
                .toList();
        assertThat(found).hasSize(problem == null ? 0 : 1).allMatch(text -> text.contains(problem));
    }
}
