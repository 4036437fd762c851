package org.dolanan.cli;

import java.nio.file.Path;
import java.util.Locale;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.record.GameRecord;
import org.dolanan.core.record.SharedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "copy")
final class CopyCommand implements Runnable {
    private final Host host;
    private final Terminal terminal;

    @Mixin
    private VariantArguments what = new VariantArguments();

    CopyCommand(Host host, Terminal terminal) {
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        String text;
        if (what.name().toLowerCase(Locale.ROOT).endsWith(GameRecord.EXTENSION)) {
            text = SharedText.of(host.catalog(), host.open(Path.of(what.name())));
        } else if (what.overrides().isEmpty()) {
            text = SharedText.of(host.catalog(), what.variant(host));
        } else {
            text = SharedText.of(host.catalog(), new NewGames(host).start(what.ruleset(host), what.seed()));
        }
        terminal.say(Text.literal(text));
    }
}
