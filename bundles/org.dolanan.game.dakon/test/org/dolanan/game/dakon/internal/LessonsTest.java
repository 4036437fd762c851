package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.record.TypedMoves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonsTest {
    private final Catalog catalog = Play.CATALOG;
    private final Course course =
            catalog.courses(catalog.game("dakon").orElseThrow()).get(0).read();

    @Test
    void everySolutionMeetsItsGoal() {
        assertThat(course.lessons()).hasSize(8);
        assertThat(course.verify(catalog)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 7", "4, 5", "5, 5", "6, 2", "7, 6 7 1 2 3 4 5 6 7"})
    void aWrongMoveFails(int lesson, String moves) {
        Exercise task = course.lessons().get(lesson - 1).begin(catalog);
        assertThat(task.verdict(TypedMoves.play(task.game().match(), moves))).isEqualTo(Exercise.Verdict.FAILED);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "3, 1", "4, 1", "5, 6", "6, 9", "7, 50"})
    void theSolutionsStoreTheSeedsThatTheWordsCount(int lesson, long seeds) {
        Exercise task = course.lessons().get(lesson - 1).begin(catalog);
        assertThat(task.game().match().playAll(task.solution()).status().score(0))
                .isEqualTo(seeds);
    }
}
