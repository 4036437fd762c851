package org.dolanan.core.present;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dolanan.api.scene.Scene;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.scene.SceneFile;
import org.dolanan.core.scene.SvgWriter;
import org.dolanan.testkit.TablePalette;

/** A still picture of a game, with no marks of play on it. */
public final class BoardPicture {
    private static final Viewport ROOM = new Viewport(900, 700, TablePalette.LIGHT, 0);

    private BoardPicture() {}

    /**
     * Writes the position as a seat may know it, as an SVG or PNG file. This runs plug-in code.
     *
     * @throws BadInputException if it cannot be written
     */
    public static void write(Host host, GameInProgress game, int seat, Path file) {
        Match match = game.match();
        RendererChoice choice = RendererChoice.of(host, game.ruleset(), game.pictures());
        Scene scene = choice.draw(
                host.guard(),
                new HostView(
                        game.ruleset().rules(),
                        match.disguised(seat),
                        Optional.empty(),
                        choice.preferences(),
                        choice.skin(),
                        ROOM,
                        false,
                        Math.max(0, seat),
                        ComputerSpec.names(game, host.catalog()),
                        !match.status().isOver() && match.status().turn() == seat,
                        match.status().isOver(),
                        game.elapsed(),
                        match.played(),
                        Map.of(),
                        Optional.empty(),
                        Optional.empty(),
                        List.of(),
                        KeyMap.of(host.settings(), game.ruleset()).words(),
                        Set.of()));
        SceneFile.write(scene, ROOM.palette().table(), file);
    }

    /** The first position of some rules as a small SVG, in a skin or else in their usual look. This runs plug-in code. */
    public static String thumbnail(Host host, Ruleset ruleset, Optional<SkinEntry> skin) {
        RendererChoice usual = RendererChoice.of(host, ruleset, Map.of());
        return SvgWriter.of(
                skin.map(entry -> usual.in(host, entry)).orElse(usual).thumbnail(host.guard(), ruleset, ROOM),
                ROOM.palette().table());
    }
}
