package org.dolanan.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlyTest {
    @Test
    void everyEarlierMoveIsFoundFromEveryLaterOne() {
        List<Ply> line = new ArrayList<>();
        Ply last = null;
        for (int length = 1; length <= 300; length++) {
            last = new Ply(last, null, 0, "m");
            line.add(last);
            for (int number = 1; number <= length; number++) {
                assertThat(last.back(number)).isSameAs(line.get(number - 1));
            }
        }
    }
}
