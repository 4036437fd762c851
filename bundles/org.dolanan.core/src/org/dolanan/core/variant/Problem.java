package org.dolanan.core.variant;

import java.util.List;
import org.dolanan.api.text.Text;

/** Something wrong with a file or a contribution. */
public record Problem(Where where, Text message) {
    /** As one line: {@code file:line:column: message}. */
    public Text text() {
        return Text.join(": ", List.of(Text.literal(where.toString()), message));
    }
}
