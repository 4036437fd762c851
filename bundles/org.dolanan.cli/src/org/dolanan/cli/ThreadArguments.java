package org.dolanan.cli;

import picocli.CommandLine.Option;

/** {@code --threads}. */
final class ThreadArguments {
    private static final int MOST = 256;

    @Option(names = "--threads", paramLabel = "N")
    private int threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    int count() {
        return Ranges.checked("--threads", threads, 1, MOST);
    }
}
