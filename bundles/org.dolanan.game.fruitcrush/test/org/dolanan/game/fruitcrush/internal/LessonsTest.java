package org.dolanan.game.fruitcrush.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.record.TypedMoves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonsTest {
    private final Catalog catalog = CrushRulesTest.CATALOG;
    private final Course course =
            catalog.courses(catalog.game("fruitcrush").orElseThrow()).get(0).read();

    @Test
    void everySolutionMeetsItsGoal() {
        assertThat(course.lessons()).hasSize(4);
        assertThat(course.verify(catalog)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, e4-e5", "2, c3-d3", "3, c4-c5", "4, e4-e5"})
    void aWrongMoveFails(int lesson, String moves) {
        Exercise task = course.lessons().get(lesson - 1).begin(catalog);
        assertThat(task.verdict(TypedMoves.play(task.game().match(), moves))).isEqualTo(Exercise.Verdict.FAILED);
    }
}
