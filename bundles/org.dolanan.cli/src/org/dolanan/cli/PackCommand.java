package org.dolanan.cli;

import java.nio.file.Path;
import org.dolanan.api.text.Text;
import org.dolanan.sdk.Packer;
import org.dolanan.sdk.Project;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack")
final class PackCommand implements Runnable {
    private final Packer packer;
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DIR", descriptionKey = "folder")
    private Path folder = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE")
    private @Nullable Path output;

    PackCommand(Packer packer, Terminal terminal) {
        this.packer = packer;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Path named = output;
        Path jar = named == null ? Path.of(Project.name(folder) + ".jar") : named;
        packer.pack(new Project(folder), jar);
        terminal.say(Text.literal(jar.toString()));
    }
}
