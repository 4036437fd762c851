package org.dolanan.core.scene;

import java.util.ArrayList;
import java.util.List;
import org.dolanan.api.scene.TextStyle;

/** Breaks words into lines for a typeface that is not known, by the usual width of a letter. */
final class EstimatedLines {
    /** In ems, for a sans-serif face. */
    private static final double LETTER = 0.52;

    private static final double BOLD_LETTER = 0.56;
    private static final int LONGEST = 2000;

    private EstimatedLines() {}

    static List<String> of(String words, TextStyle style) {
        int fits = style.width() <= 0
                ? LONGEST
                : (int) Math.max(
                        1, Math.min(LONGEST, style.width() / style.size() / (style.isBold() ? BOLD_LETTER : LETTER)));
        List<String> lines = new ArrayList<>();
        String rest = words;
        while (rest.length() > fits && lines.size() < style.lines() - 1) {
            int space = rest.lastIndexOf(' ', fits);
            int end = space > 0 ? space : fits;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest.length() > fits ? rest.substring(0, fits - 1) + "…" : rest);
        return rest.isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
    }
}
