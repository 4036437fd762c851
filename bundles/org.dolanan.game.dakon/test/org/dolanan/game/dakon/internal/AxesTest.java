package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.dolanan.api.rules.Step;
import org.dolanan.api.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One worked example for each option value that no shipped variant uses. */
class AxesTest {
    private static Play small(String... settings) {
        return Play.of(
                "javanese",
                Stream.concat(Stream.of("pits=3"), Stream.of(settings)).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stores-sown=both | 0,0,5,0,1,1,1,0 1 | 3 | 0,0,0,1,2,2,2,1 2",
                "emptied-pit=first-seed | 2,0,0,0,1,0,0,0 1 | 1 | 1,1,0,0,1,0,0,0 2",
                "emptied-pit=first-seed | 1,0,0,0,1,0,0,0 1 | 1 | 0,1,0,0,1,0,0,0 2",
                "extra-turn=false | 1,0,1,0,1,0,0,0 1 | 3 | 1,0,0,1,1,0,0,0 2",
                "extra-turn-limit=1 | 1,2,1,0,1,0,0,0 1 | 3 | 1,2,0,1,1,0,0,0 1 extra=1",
                "extra-turn-limit=1 | 1,2,1,0,1,0,0,0 1 | 3 2 | 1,0,1,2,1,0,0,0 2",
                "no-move=lose | 1,0,0,0,0,0,0,9 1 | 1 | 0,1,0,0,0,0,0,9 0 lost=2",
                "end-at-seeds=2 | 1,0,1,0,1,0,0,0 1 | 3 | 0,0,0,2,0,0,0,1 0",
                "end-at-seeds=2;leftovers=last-mover | 1,0,1,0,1,0,0,0 1 | 3 | 0,0,0,3,0,0,0,0 0",
                "end-at-seeds=2;leftovers=not-counted | 1,0,1,0,1,0,0,0 1 | 3 | 1,0,0,1,1,0,0,0 0",
                "stores-sown=none;idle-limit=2;captures=[] | 1,0,0,0,1,0,0,0 1 | 1 1 | 0,0,0,1,0,0,0,1 0",
                "stores-sown=none;relay=next-pit;relay-limit=1 | 1,0,1,0,0,1,0,0 1 | 1 | 0,1,0,0,1,1,0,0 2 idle=1",
                "rounds=2;seeds=3;burnt-pits=false;round-opener=winner | 0,0,1,10,0,0,0,7 1 | 3 | 3,3,3,2,0,3,3,1 1 round=2",
                "rounds=2;seeds=3;round-opener=alternate | 0,0,1,6,0,0,0,11 1 | 3 | 0,3,3,1,3,3,3,2 2 round=2 opener=2 burnt=1,0",
                "rounds=3;seeds=3;round-opener=first-player | 0,0,1,8,0,0,0,9 1 round=2 | 3 | 3,3,3,0,3,3,3,0 1 round=3",
                "rounds=2;seeds=3;pits-to-fill=3 | 0,0,1,10,0,0,0,7 1 | 3 | 0,0,0,11,0,0,0,7 0",
                "captures=[{use='mikul',equal-neighbours=true}] | 1,0,3,0,1,0,2,0 1 | 3 | 1,0,0,6,0,0,0,0 1",
                "captures=[{use='mikul',equal-neighbours=true}] | 1,0,3,0,2,0,2,0 1 | 3 | 1,0,0,1,3,1,2,0 2",
                "captures=[{use='count',when='each-lap',row='own'}] | 1,1,0,0,1,0,0,0 1 | 1 | 0,0,0,2,1,0,0,0 2",
                "captures=[{use='count',counts=1,take='opposite'}] | 1,4,3,0,0,0,1,0 1 | 3 | 1,0,0,5,1,1,1,0 2",
                "captures=[{use='count',counts=1,take='both'}] | 1,4,3,0,0,0,1,0 1 | 3 | 1,0,0,6,1,0,1,0 2",
                "captures=[{use='beyond',with-opposite=true}] | 4,0,2,0,0,0,3,0 1 | 3 | 0,0,0,8,1,0,0,0 2",
            })
    void plays(String settings, String before, String moves, String after) {
        assertThat(small(settings.split(";")).at(before).then(moves).text()).isEqualTo(after);
    }

    @Test
    void seedsCanBeGivenForEachPit() {
        assertThat(small("seeds=[1,2,3]").text()).isEqualTo("1,2,3,0,1,2,3,0 1");
    }

    @Test
    void aVoidGrandSlamShowsNoCapture() {
        Play play = Play.of("oware").at("1,0,0,0,0,2,0,1,2,0,0,0,0,0 1");
        assertThat(play.steps(6)).extracting(Step::event).containsExactly("lift", "sow", "sow", "grand-slam", "rest");
    }

    @Test
    void aGrandSlamCanBeIllegal() {
        Play play = Play.of("oware", "grand-slam=illegal").at("1,0,0,0,0,2,0,1,2,0,0,0,0,0 1");
        assertThat(play.moves()).containsExactly(1);
        assertThat(play.refusal(6)).contains("every seed in the other row");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "seeds=[1,2] | lists 2 numbers",
                "end-at-seeds=42 | less than the 42",
                "rounds=2;pits-to-fill=4 | the 3 pits",
                "rounds=2;leftovers=not-counted | must go to a player"
            })
    void contradictionsAreRefused(String settings, String reason) {
        assertThatThrownBy(() -> small(settings.split(";")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,1,1,0,1,1,1,0 | who chooses next",
                "1,1,1,0 1 | needs 8 numbers",
                "1,1,x,0,1,1,1,0 1 | entry 3",
                "1,1,-1,0,1,1,1,0 1 | -1",
                "1,1,1,0,1,1,1,0 3 | from 0 to 2",
                "0,0,0,0,1,1,1,0 1 | no pit to play",
                "1,1,1,0,1,1,1,0 0 | still seeds",
                "1,1,1,0,1,1,1,0 1 rond=2 | rond",
                "1,1,1,0,1,1,1,0 1 round=4 | from 1 to 3",
                "1,1,1,0,1,1,1,0 1 burnt=1,0 | cannot hold seeds",
                "1,1,1,0,1,1,1,0 2 hand1=choosing hand2=choosing | secret",
                "1,1,1,0,1,1,1,0 1 hand1=choosing | hand2",
                "2000,1,1,0,1,1,1,0 1 | at most"
            })
    void badPositionsAreExplained(String text, String reason) {
        assertThatThrownBy(() -> Play.of("congkak", "pits=3").at(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }
}
