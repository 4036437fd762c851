package org.dolanan.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.record.GameRecord;
import org.dolanan.core.record.SharedText;
import org.dolanan.core.store.Digests;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "paste")
final class PasteCommand implements Runnable {
    private final Host host;
    private final Terminal terminal;

    @Parameters(paramLabel = "TEXT", descriptionKey = "pasted")
    private List<String> words = new ArrayList<>();

    PasteCommand(Host host, Terminal terminal) {
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        SharedText.Pasted pasted = SharedText.paste(
                host, (words.isEmpty() ? terminal.in().lines() : words.stream()).collect(Collectors.joining("\n")));
        String name = pasted.variant().map(Variant::id).orElseGet(() -> {
            Path file = host.home()
                    .saves()
                    .resolve("pasted-"
                            + Digests.of(
                                    SharedText.of(host.catalog(), pasted.game()).getBytes(StandardCharsets.UTF_8))
                            + GameRecord.EXTENSION);
            host.save(pasted.game(), file);
            return file.toString();
        });
        terminal.say(Text.literal(name));
    }
}
