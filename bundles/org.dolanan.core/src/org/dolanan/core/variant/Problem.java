package org.dolanan.core.variant;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dolanan.api.text.Text;

/** Something wrong with a file or a contribution. */
public record Problem(Where where, Text message) {
    /** As one line: {@code file:line:column: message}. */
    public Text text() {
        return Text.join(": ", List.of(Text.literal(where.toString()), message));
    }

    /** As the fields of a JSON object. */
    public Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("file", where().source());
        fields.put("line", where().line());
        fields.put("column", where().column());
        fields.put("message", message().toString());
        return fields;
    }

    /** Whether it is about a bundle, or a file in it. */
    public boolean isIn(String bundle) {
        return where.source().equals(bundle) || where.source().startsWith(bundle + "/");
    }
}
