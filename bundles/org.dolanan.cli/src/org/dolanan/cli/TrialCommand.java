package org.dolanan.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.core.Host;
import org.dolanan.core.check.Trial;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the child JVM of a trial runs. */
@Command(name = "trial", hidden = true)
final class TrialCommand implements Runnable {
    private final Host host;

    @Parameters
    private List<String> bundles = new ArrayList<>();

    @Option(names = "--games")
    private int games;

    @Option(names = "--report", required = true)
    private Path report = Path.of("");

    TrialCommand(Host host) {
        this.host = host;
    }

    @Override
    public void run() {
        new Trial(bundles, games).play(host, report);
    }
}
