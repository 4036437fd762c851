package org.dolanan.api.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.dolanan.api.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotationHelpersTest {
    private static final List<Button> BUTTONS =
            List.of(Button.of("left", Text.empty(), Keys.LEFT), Button.of("turn-back", Text.empty(), "Z"));

    @Test
    void anInputKeepsTheOrderOfItsPresses() {
        Input input = Input.none().pressing(1).pressing(0).holding(0);
        assertThat(input.format(BUTTONS)).isEqualTo("+turn-back+left=left");
        assertThat(Input.parse("+turn-back+left=left", BUTTONS)).isEqualTo(input);
        assertThat(Input.parse(".", BUTTONS)).isEqualTo(Input.none());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "left", "+", "+jump", "+left+"})
    void aMalformedInputNamesTheButtons(String text) {
        assertThatThrownBy(() -> Input.parse(text, BUTTONS)).hasMessageContaining("left, turn-back");
    }

    @Test
    void gridsAreWrittenTopRowFirstAndStoredBottomRowFirst() {
        byte[] cells = GridText.parse("0../121", 3, 2, 3);
        assertThat(cells).containsExactly(1, 2, 1, 0, -1, -1);
        assertThat(GridText.format(3, 2, (column, row) -> cells[row * 3 + column]))
                .isEqualTo("0../121");
        assertThatThrownBy(() -> GridText.parse("0../131", 3, 2, 3))
                .hasMessageContaining("Row 2 from the top holds “3”");
    }

    @Test
    void squaresAreNamedAsInChess() {
        assertThat(Square.parse("C10", 10, 10)).isEqualTo(Square.at(2, 9)).hasToString("c10");
        assertThatThrownBy(() -> Square.parse("k1", 10, 10)).hasMessageContaining("a1 to j10");
    }
}
