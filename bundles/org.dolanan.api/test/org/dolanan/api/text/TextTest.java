package org.dolanan.api.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class TextTest {
    private static final Messages MESSAGES = Messages.beside(TextTest.class);
    private static final Locale INDONESIAN = Locale.forLanguageTag("id");

    @Test
    void nestedTextsAndNumbersFollowTheReadersLanguage() {
        Text text = MESSAGES.text("takes", MESSAGES.text("you"), 1200);
        assertThat(text.in(Locale.US)).isEqualTo("You took 1,200");
        assertThat(text.in(INDONESIAN)).isEqualTo("Anda mengambil 1.200");
    }

    @Test
    void whatAUserTypedIsNeverReadAsAPattern() {
        assertThat(MESSAGES.text("takes", "{1} 'x'", 2).in(Locale.US)).isEqualTo("{1} 'x' took 2");
    }

    @Test
    void aMissingKeyIsVisibleAndCanBeFound() {
        Text text = Text.join(", ", List.of(MESSAGES.text("you"), Text.empty(), MESSAGES.text("absent")));
        assertThat(text.in(Locale.US)).isEqualTo("You, !absent!");
        assertThat(text.missingKeys()).containsExactly("absent");
    }
}
