package org.dolanan.lab;

import java.util.regex.Pattern;

/** Writes RFC 4180 rows in which no text can become a spreadsheet's formula. */
final class Csv {
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*[=+\\-@＝＋－＠]");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

    private final StringBuilder rows = new StringBuilder();
    private boolean inRow;

    Csv text(String words) {
        String inert = FORMULA.matcher(words).lookingAt() ? "'" + words : words;
        return cell(NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert);
    }

    Csv number(long value) {
        return cell(Long.toString(value));
    }

    private Csv cell(String content) {
        rows.append(inRow ? "," : "").append(content);
        inRow = true;
        return this;
    }

    void endRow() {
        rows.append("\r\n");
        inRow = false;
    }

    @Override
    public String toString() {
        return rows.toString();
    }
}
