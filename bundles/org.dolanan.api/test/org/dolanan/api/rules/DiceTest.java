package org.dolanan.api.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void rollsAreSplitMix64AsTheJdkImplementsIt() {
        Dice.Roller roller = Dice.seeded(1234567).roller();
        SplittableRandom reference = new SplittableRandom(1234567);
        for (int i = 0; i < 100; i++) {
            assertThat(roller.next()).isEqualTo(reference.nextLong());
        }
    }

    @Test
    void everyDieGivesTheRemainderOfTheTopBits() {
        Dice.Roller roller = Dice.seeded(8).roller();
        SplittableRandom reference = new SplittableRandom(8);
        for (int roll = 0; roll < 100_000; roll++) {
            int bound = 1 + roll % 70;
            assertThat(roller.below(bound)).isEqualTo((reference.nextLong() >>> 1) % bound);
        }
    }

    @Test
    void theFirstRollOfSeedZeroIsFixedForGood() {
        assertThat(Dice.seeded(0).roller().next()).isEqualTo(0xE220A8397B1DCDAFL);
        assertThat(Dice.seeded(0).roller().below(1000)).isEqualTo((0xE220A8397B1DCDAFL >>> 1) % 1000);
    }

    @Test
    void diceGoOnFromWhereARollerStoppedAndSurviveTheirText() {
        Dice.Roller roller = Dice.seeded(-5).roller();
        roller.next();
        Dice later = Dice.parse(roller.dice().toString());
        assertThat(later.roller().next()).isEqualTo(roller.next());
        assertThatThrownBy(() -> Dice.parse("xyz")).hasMessageContaining("hexadecimal");
    }
}
