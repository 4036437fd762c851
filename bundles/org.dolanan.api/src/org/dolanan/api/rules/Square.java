package org.dolanan.api.rules;

import java.util.Objects;
import java.util.regex.Pattern;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Messages;
import org.jspecify.annotations.Nullable;

/** A square of a grid, named as in chess: {@code a1} is column 0, row 0, at the bottom left. */
public final class Square {
    /** The widest grid whose columns have names. */
    public static final int MAX_COLUMNS = 26;

    private static final Pattern NAME = Pattern.compile("[a-zA-Z][1-9][0-9]{0,2}");

    private final int column;
    private final int row;

    private Square(int column, int row) {
        this.column = column;
        this.row = row;
    }

    public static Square at(int column, int row) {
        return new Square(Objects.checkIndex(column, MAX_COLUMNS), row);
    }

    /**
     * Reads a name.
     *
     * @throws BadInputException if the text names no square of a grid of this size
     */
    public static Square parse(String text, int columns, int rows) {
        if (NAME.matcher(text).matches()) {
            Square square = at(Character.toLowerCase(text.charAt(0)) - 'a', Integer.parseInt(text.substring(1)) - 1);
            if (square.column < columns && square.row < rows) {
                return square;
            }
        }
        throw new BadInputException(
                Messages.beside(Square.class).text("square.malformed", text, at(columns - 1, rows - 1)));
    }

    public int column() {
        return column;
    }

    public int row() {
        return row;
    }

    /** Its name. */
    @Override
    public String toString() {
        return (char) ('a' + column) + Integer.toString(row + 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && column == square.column && row == square.row;
    }

    @Override
    public int hashCode() {
        return row * MAX_COLUMNS + column;
    }
}
