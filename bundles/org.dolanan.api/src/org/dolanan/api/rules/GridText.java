package org.dolanan.api.rules;

import java.util.function.IntBinaryOperator;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;

/**
 * A grid in position text: its rows, top first, joined by {@code /}, with one digit for each cell and {@code .} for an
 * empty one. Cells are stored bottom row first, at {@code row * columns + column}.
 */
public final class GridText {
    /** The value of an empty cell. */
    public static final byte EMPTY = -1;

    private static final Messages MESSAGES = Messages.beside(GridText.class);

    private GridText() {}

    /** Writes a grid, given the value at each column and row. */
    public static String format(int columns, int rows, IntBinaryOperator cell) {
        StringBuilder text = new StringBuilder();
        for (int row = rows - 1; row >= 0; row--) {
            for (int column = 0; column < columns; column++) {
                int value = cell.applyAsInt(column, row);
                text.append(value == EMPTY ? '.' : (char) ('0' + value));
            }
            text.append(row > 0 ? "/" : "");
        }
        return text.toString();
    }

    /**
     * Reads a grid whose cells are empty or from 0 to {@code kinds - 1}.
     *
     * @throws BadInputException if the text has another size or another character
     */
    public static byte[] parse(String text, int columns, int rows, int kinds) {
        String[] lines = text.split("/", -1);
        if (lines.length != rows) {
            throw new BadInputException(MESSAGES.text("grid.rows", rows, lines.length));
        }
        byte[] cells = new byte[columns * rows];
        for (int line = 0; line < rows; line++) {
            if (lines[line].length() != columns) {
                throw new BadInputException(MESSAGES.text("grid.columns", line + 1, columns, lines[line].length()));
            }
            for (int column = 0; column < columns; column++) {
                char letter = lines[line].charAt(column);
                if (letter != '.' && (letter < '0' || letter >= '0' + kinds)) {
                    throw new BadInputException(MESSAGES.text("grid.cell", line + 1, letter, kinds - 1));
                }
                cells[(rows - 1 - line) * columns + column] = letter == '.' ? EMPTY : (byte) (letter - '0');
            }
        }
        return cells;
    }
}
