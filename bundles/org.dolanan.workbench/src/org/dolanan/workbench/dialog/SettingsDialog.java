package org.dolanan.workbench.dialog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.match.Sitting;
import org.dolanan.core.table.KeyMap;
import org.dolanan.core.table.Look;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.workbench.canvas.Theme;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The theme and the animation speed and, for the game being played, its renderer, preferences and keys. */
public final class SettingsDialog extends FormDialog {
    /** The game being played, with each of its renderers as it is set now, the one in use first. */
    public record Game(Ruleset ruleset, List<Look> looks) {
        /** This runs the renderers' code. */
        public static Game of(Host host, Sitting sitting) {
            String chosen =
                    host.settings().get(Look.rendererKey(sitting.ruleset().game()), "");
            List<Look> looks = new ArrayList<>();
            for (RendererEntry entry :
                    host.catalog().renderers(sitting.ruleset().game())) {
                try {
                    looks.add(entry.id().equals(chosen) ? 0 : looks.size(), Look.of(host, entry, sitting.pictures()));
                } catch (PluginFault listedInTheLibrary) {
                    host.log().write("A renderer is left out of the settings", listedInTheLibrary);
                }
            }
            return new Game(sitting.ruleset(), looks);
        }
    }

    private final Host host;
    private final Optional<Game> game;
    private final Map<String, String> changes = new HashMap<>();
    private Optional<KeysForm> keys = Optional.empty();

    public SettingsDialog(Shell parent, Host host, Optional<Game> game) {
        super(parent, Words.of("settings"));
        this.host = host;
        this.game = game;
    }

    @Override
    protected void fill(Composite grid) {
        setting(grid, Theme.THEME, Theme.THEMES);
        setting(grid, Theme.SPEED, Theme.SPEEDS);
        game.ifPresent(playing -> {
            fillLook(grid, playing);
            if (playing.ruleset().isRealTime()) {
                keys = Optional.of(
                        new KeysForm(grid, playing.ruleset(), KeyMap.of(host.settings(), playing.ruleset())));
            }
        });
    }

    private void setting(Composite grid, String key, List<String> values) {
        Fields.choice(
                grid,
                Words.of("settings." + key),
                values,
                value -> Words.of("settings." + key + "." + value),
                host.settings().get(key, ""),
                value -> changes.put(key, value));
    }

    private void fillLook(Composite grid, Game playing) {
        if (playing.looks().isEmpty()) {
            return;
        }
        GameEntry entry = playing.ruleset().game();
        Fields.heading(grid, entry.name());
        List<String> ids = playing.looks().stream().map(Look::id).toList();
        Map<String, Text> names = host.catalog().renderers(entry).stream()
                .collect(Collectors.toMap(RendererEntry::id, RendererEntry::name));
        List<Composite> details = new ArrayList<>();
        Fields.choice(
                grid,
                Words.of("settings.renderer"),
                ids,
                id -> names.getOrDefault(id, Text.literal(id)),
                ids.get(0),
                id -> {
                    changes.put(Look.rendererKey(entry), id);
                    fillPreferences(details.get(0), playing.looks().get(ids.indexOf(id)));
                    reflow();
                });
        details.add(Fields.grid(grid));
        fillPreferences(details.get(0), playing.looks().get(0));
    }

    private void fillPreferences(Composite grid, Look look) {
        Fields.clear(grid);
        // The game's own pictures become the choice, so that changing something else does not swap them.
        look.pictures().forEach((key, id) -> changes.put(Look.preferenceKey(look.id(), key), TomlValues.format(id)));
        new OptionsForm(
                grid,
                look.options(),
                look.preferences().resolved(),
                Look.NO_PARTS,
                (key, value) -> changes.put(Look.preferenceKey(look.id(), key), TomlValues.format(value)));
        if (!look.pictures().isEmpty()) {
            Fields.help(grid, Words.of("settings.picture"));
        }
    }

    @Override
    protected void okPressed() {
        host.settings().put(changes);
        keys.ifPresent(
                form -> form.keys().store(host.settings(), game.orElseThrow().ruleset()));
        super.okPressed();
    }
}
