package org.dolanan.cli;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.record.GameRecord;
import org.dolanan.core.text.Words;
import org.dolanan.web.Invitation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "serve")
final class ServeCommand implements Callable<Integer> {
    private static final String GUEST = "guest";
    private static final int HIGHEST_PORT = 65_535;

    private final Host host;
    private final Terminal terminal;

    @Mixin
    private VariantArguments what = new VariantArguments();

    @Option(names = "--players", paramLabel = "A,B", split = ",")
    private List<String> players = new ArrayList<>();

    @Option(names = "--listen", paramLabel = "ADDRESS")
    private String listen = InetAddress.getLoopbackAddress().getHostAddress();

    @Option(names = "--port", paramLabel = "N")
    private int port;

    @Option(names = "--save", paramLabel = "FILE")
    private @Nullable Path save;

    @Option(names = "--json")
    private boolean json;

    ServeCommand(Host host, Terminal terminal) {
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        GameInProgress first = seated(
                what.name().toLowerCase(Locale.ROOT).endsWith(GameRecord.EXTENSION)
                        ? host.open(Path.of(what.name()))
                        : fresh());
        List<Integer> seats = IntStream.range(0, first.players().size())
                .filter(first::isPerson)
                .boxed()
                .toList();
        ServedGames games = new ServedGames(host, terminal, json, Optional.ofNullable(save));
        Invitation invitation = new Invitation(first.ruleset(), seats, address(), games::presenceChanged);
        try (games;
                invitation) {
            games.begin(first, invitation);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                invitation.close();
                games.close();
            }));
            if (json) {
                terminal.json(new TreeMap<>(Map.of(
                        "links",
                        seats.stream()
                                .map(seat -> invitation.link(seat).toString())
                                .toList(),
                        "watch",
                        invitation.link(Match.NOBODY).toString())));
            } else {
                seats.forEach(seat -> terminal.say(Words.of("serve.link", seat + 1, invitation.link(seat))));
                terminal.say(Words.of("serve.watch", invitation.link(Match.NOBODY)));
            }
            terminal.warn(Text.join(
                    "\n",
                    List.of(
                            Invitation.caution(),
                            Words.of(address().getAddress().isLoopbackAddress() ? "serve.loopback" : "serve.stop"))));
            games.run();
        }
        return 0;
    }

    private GameInProgress fresh() {
        Ruleset ruleset = what.ruleset(host);
        return GameInProgress.of(
                Match.start(ruleset, what.seed()),
                Collections.nCopies(ruleset.traits().players(), GameInProgress.HUMAN));
    }

    /** Without {@code --players}, each person's seat is a guest's. */
    private GameInProgress seated(GameInProgress game) {
        Ruleset ruleset = game.ruleset();
        List<String> ids = (players.isEmpty() ? game.players() : players)
                .stream()
                        .map(id -> id.strip().toLowerCase(Locale.ROOT))
                        .map(id -> id.equals(GUEST) || id.equals(GameInProgress.HUMAN)
                                ? GameInProgress.GUEST
                                : ComputerSpec.named(id, host.catalog(), ruleset)
                                        .id())
                        .toList();
        if (ids.size() != ruleset.traits().players()) {
            throw new BadInputException(
                    Words.of("play.seats", ruleset.variant(), ruleset.traits().players(), ids.size()));
        }
        if (!ids.contains(GameInProgress.GUEST)) {
            throw new BadInputException(Words.of("serve.nobody"));
        }
        return game.with(game.match().withoutRedo()).withPlayers(ids);
    }

    private InetSocketAddress address() {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new BadInputException(Words.of("serve.port", HIGHEST_PORT, port));
        }
        InetSocketAddress address = new InetSocketAddress(listen.strip(), port);
        if (address.isUnresolved()) {
            throw new BadInputException(Words.of("serve.address", listen));
        }
        return address;
    }
}
