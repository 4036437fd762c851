package org.dolanan.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private long now = Long.MAX_VALUE - 5;

    private static long allowed(RateLimit limit) {
        return IntStream.range(0, 1000).filter(request -> limit.allows()).count();
    }

    @Test
    void aBurstIsAllowedAndThenThirtyASecondWhateverWasRefused() {
        RateLimit limit = new RateLimit(() -> now);
        assertThat(allowed(limit)).isEqualTo(RateLimit.BURST);
        now += Duration.ofSeconds(1).toNanos();
        assertThat(allowed(limit)).isEqualTo(30);
        now += Duration.ofHours(1).toNanos();
        assertThat(allowed(limit)).isEqualTo(RateLimit.BURST);
    }
}
