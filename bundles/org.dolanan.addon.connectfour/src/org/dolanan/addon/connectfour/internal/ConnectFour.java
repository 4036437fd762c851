package org.dolanan.addon.connectfour.internal;

import java.util.List;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.OptionConflictException;
import org.dolanan.api.option.Settings;
import org.dolanan.api.rules.Game;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.text.Messages;

/** Discs drop into columns, and the first line of one player's discs wins. A move is a column, counted from 0. */
public final class ConnectFour implements Game<Rack, Integer> {
    static final Messages MESSAGES = Messages.beside(ConnectFour.class);
    private static final Option<Integer> COLUMNS =
            Option.integer("columns", 7, 3, 12).described(MESSAGES, "option");
    private static final Option<Integer> ROWS = Option.integer("rows", 6, 3, 10).described(MESSAGES, "option");
    private static final Option<Integer> LINE = Option.integer("line", 4, 3, 8).described(MESSAGES, "option");

    @Override
    public List<Option<?>> options() {
        return List.of(COLUMNS, ROWS, LINE);
    }

    @Override
    public Rules<Rack, Integer> rules(Settings settings) {
        int columns = settings.get(COLUMNS);
        int rows = settings.get(ROWS);
        int line = settings.get(LINE);
        if (line > Math.max(columns, rows)) {
            throw new OptionConflictException(MESSAGES.text("conflict.line", line, columns, rows), LINE, COLUMNS, ROWS);
        }
        return new DropRules(new Grid(columns, rows, line));
    }
}
