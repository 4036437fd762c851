package org.dolanan.game.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Status;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.testkit.Conformance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenRulesTest {
    private static Rules<Object, Object> under(String event, String condition, String action) {
        String text = """
            name = "Test"
            extends = "slide/3x3"
            start = "3x3:8,1,7,5,2,4,3,0,6"
            [[rules]]
            name = "Glue"
            when = "%s"
            if = "%s"
            then = "%s"
            """.formatted(event, condition, action);
        Ruleset ruleset = Puzzles.CATALOG.ruleset(Puzzles.CATALOG.draft(Path.of("test.toml"), text), Map.of());
        assertThat(ruleset.house().sentences())
                .allMatch(sentence -> sentence.missingKeys().isEmpty());
        return ruleset.rules();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tile.number == 2   | [3, 6]
        tile.row == 3      | [2]
        tile.column > 1    | [3]
        tile.distance == 4 | [2, 6]
        tile.home          | [2, 3, 6]
        """)
    void aRuleForbidsTheTilesThatItNames(String condition, String left) {
        Rules<Object, Object> rules = under("choosing", condition, "forbid");
        assertThat(rules.moves(rules.start(Puzzles.DICE))).hasToString(left);
    }

    @Test
    void aTileThatHasComeHomeCanBeKeptThere() {
        Rules<Object, Object> rules = under("choosing", "tile.home", "forbid");
        Object state = rules.apply(rules.apply(rules.apply(rules.start(Puzzles.DICE), 2), 4), 6);
        assertThat(rules.refusal(state, 6).orElseThrow().reason()).hasToString("Tile 6 may not move: Glue.");
        assertThat(Conformance.of(rules).games(3).check()).isPositive();
    }

    @Test
    void theGameIsLostWhenEveryTileIsForbidden() {
        Rules<Object, Object> rules = under("choosing", "moves >= 1", "forbid");
        Status status = rules.status(rules.apply(rules.start(Puzzles.DICE), 2));
        assertThat(status.reason()).hasToString("The rules do not let any tile move.");
        assertThat(status.winners()).isEmpty();
    }

    @Test
    void theEndOfAMoveKnowsTheTiles() {
        Rules<Object, Object> rules = under("move-ended", "tile.home and count(t in tiles: t.home) == 1", "win");
        Object state = rules.apply(rules.apply(rules.start(Puzzles.DICE), 2), 4);
        assertThat(rules.status(state).isOver()).isFalse();
        assertThat(rules.status(rules.apply(state, 6)).winners()).containsExactly(0);
    }
}
