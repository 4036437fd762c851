package org.dolanan.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    @ParameterizedTest
    @CsvSource({"50,100,0.4038,0.5962", "0,10,0,0.2775", "10,10,0.7225,1", "81,263,0.2553,0.3662"})
    void sharesHaveWilsonsInterval(int hits, int trials, double low, double high) {
        assertThat(new Share(hits, trials).low()).isCloseTo(low, within(1e-4));
        assertThat(new Share(hits, trials).high()).isCloseTo(high, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"2,12.706", "5,2.776", "12,2.201", "31,2.042", "121,1.980"})
    void meansHaveStudentsInterval(int size, double t) {
        Sample sample = new Sample(LongStream.rangeClosed(1, size));
        assertThat(sample.deviation()).isCloseTo(Math.sqrt(size * (size + 1) / 12.0), within(1e-9));
        assertThat(sample.error().orElseThrow() * Math.sqrt(size) / sample.deviation())
                .isCloseTo(t, within(2e-3));
    }

    @Test
    void oneValueHasNoInterval() {
        assertThat(new Sample(LongStream.of(7)).error()).isEmpty();
    }

    @Test
    void histogramsShareRoundBinsAndLoseNoValue() {
        List<Sample> samples = List.of(
                new Sample(LongStream.of(-1, 0, 9, 10)), new Sample(LongStream.of(25)), new Sample(LongStream.empty()));
        List<List<Sample.Bin>> histograms = Sample.histograms(samples, 4);
        assertThat(histograms.get(0))
                .containsExactly(
                        new Sample.Bin(-10, -1, 1),
                        new Sample.Bin(0, 9, 2),
                        new Sample.Bin(10, 19, 1),
                        new Sample.Bin(20, 29, 0));
        assertThat(histograms.get(1)).extracting(Sample.Bin::count).containsExactly(0, 0, 0, 1);
        assertThat(histograms.get(2)).extracting(Sample.Bin::count).containsExactly(0, 0, 0, 0);
    }
}
