package org.dolanan.game.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.match.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LessonsTest {
    private final Catalog catalog = TestGame.CATALOG;
    private final Course course =
            catalog.courses(catalog.game("blocks").orElseThrow()).get(0).read();

    @Test
    void everySolutionMeetsItsGoal() {
        assertThat(course.lessons()).hasSize(3);
        assertThat(course.verify(catalog)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void droppingThePieceAsItComesFails(int lesson) {
        Exercise task = course.lessons().get(lesson).begin(catalog);
        Match match = task.game().match().play("+hard-drop");
        while (task.verdict(match) == Exercise.Verdict.OPEN) {
            match = match.play(".");
        }
        assertThat(task.verdict(match)).isEqualTo(Exercise.Verdict.FAILED);
    }
}
