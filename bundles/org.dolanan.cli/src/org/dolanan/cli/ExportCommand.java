package org.dolanan.cli;

import java.nio.file.Path;
import org.dolanan.core.Host;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.present.BoardPicture;
import org.dolanan.core.record.GameFile;
import org.dolanan.core.scene.SceneFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export")
final class ExportCommand implements Runnable {
    private final Host host;

    @Parameters(paramLabel = "RECORD", descriptionKey = "saved")
    private Path record = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            descriptionKey = "exported")
    private Path output = Path.of("");

    ExportCommand(Host host) {
        this.host = host;
    }

    @Override
    public void run() {
        GameInProgress game = host.open(record);
        if (SceneFile.isOne(output)) {
            BoardPicture.write(host, game, game.firstPerson(), output);
        } else {
            GameFile.write(game, output);
        }
    }
}
