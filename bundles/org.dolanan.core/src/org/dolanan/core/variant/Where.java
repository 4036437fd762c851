package org.dolanan.core.variant;

/** A place in a file. The line is 0 where only the source is known, as for a bundle or a command-line flag. */
public record Where(String source, int line, int column) {
    public static Where in(String source) {
        return new Where(source, 0, 0);
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line + ":" + column;
    }
}
