package org.dolanan.cli;

import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.lab.ProgressListener;

/** Reports a lab tool's or a player's progress on standard error, at most once every two seconds. */
final class TerminalProgress implements ProgressListener {
    private static final long NANOS_PER_LINE = 2_000_000_000;

    private final Terminal terminal;
    private long last = System.nanoTime();

    TerminalProgress(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void progress(Text task, double fraction) {
        if (System.nanoTime() - last >= NANOS_PER_LINE) {
            last = System.nanoTime();
            terminal.warn(Words.of("play.progress", task, fraction));
        }
    }

    @Override
    public void warn(Text trouble) {
        terminal.warn(trouble);
    }
}
