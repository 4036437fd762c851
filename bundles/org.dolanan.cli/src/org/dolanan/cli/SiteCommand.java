package org.dolanan.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dolanan.sdk.Publisher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "site")
final class SiteCommand implements Runnable {
    private final Publisher publisher;
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DIR", descriptionKey = "site.folder")
    private Path folder = Path.of("");

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", descriptionKey = "site.files")
    private List<Path> files = new ArrayList<>();

    SiteCommand(Publisher publisher, Terminal terminal) {
        this.publisher = publisher;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        publisher.publish(folder, files).forEach(terminal::say);
    }
}
