package org.dolanan.cli;

import java.util.List;
import org.dolanan.api.text.Text;

/** Prints rows of text as aligned columns: the first to the left, the others to the right. */
final class Columns {
    private Columns() {}

    static void print(Terminal terminal, List<List<Text>> table) {
        List<List<String>> rows = table.stream()
                .map(row -> row.stream().map(Text::toString).toList())
                .toList();
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], row.get(column).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(column == 0 ? row.get(column) + padding : "   " + padding + row.get(column));
            }
            terminal.say(Text.literal(line.toString().stripTrailing()));
        }
    }
}
