package org.dolanan.api.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatesTest {
    @ParameterizedTest
    @CsvSource({"0,0:00", "69,1:09", "3599,59:59", "3600,1:00:00", "36610,10:10:10"})
    void aClockShowsHoursOnlyWhenThereAreAny(long seconds, String shown) {
        assertThat(Plates.clock(Duration.ofSeconds(seconds))).hasToString(shown);
    }
}
