package org.dolanan.workbench.dialog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dolanan.api.option.Option;
import org.dolanan.api.rules.Sounds;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.PluginFault;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.present.KeyMap;
import org.dolanan.core.present.RendererChoice;
import org.dolanan.core.sound.Speaker;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Shell;

/** The theme, the animation and the sound and, for the game being played, its renderer, preferences and keys. */
public final class SettingsDialog extends FormDialog {
    /** The game being played, with each of its renderers as it is set now, the one in use first. */
    public record Game(Ruleset ruleset, List<RendererChoice> choices) {
        /** This runs the renderers' code. */
        public static Game of(Host host, GameInProgress playing) {
            String chosen = RendererChoice.entry(host, playing.ruleset())
                    .map(RendererEntry::id)
                    .orElse("");
            List<RendererChoice> choices = new ArrayList<>();
            for (RendererEntry entry : host.catalog().renderers(playing.ruleset())) {
                try {
                    choices.add(
                            entry.id().equals(chosen) ? 0 : choices.size(),
                            RendererChoice.of(host, entry, playing.pictures()));
                } catch (PluginFault listedInTheLibrary) {
                    host.log().write("A renderer is left out of the settings", listedInTheLibrary);
                }
            }
            return new Game(playing.ruleset(), choices);
        }
    }

    private final Host host;
    private final UiJobs jobs;
    private final Theme theme;
    private final Optional<Game> game;
    private final Map<String, String> changes = new HashMap<>();
    private Optional<KeysForm> keys = Optional.empty();
    private Runnable keepSound = () -> {};
    private Runnable restoreSound = () -> {};

    public SettingsDialog(Shell parent, Host host, UiJobs jobs, Theme theme, Optional<Game> game) {
        super(parent, Words.of("settings"));
        this.host = host;
        this.jobs = jobs;
        this.theme = theme;
        this.game = game;
    }

    @Override
    protected void fill(Composite grid) {
        setting(grid, Theme.THEME, Theme.THEMES);
        setting(grid, Theme.SPEED, Theme.SPEEDS);
        fillSound(grid);
        game.ifPresent(playing -> {
            if (playing.ruleset().isRealTime()) {
                keys = Optional.of(
                        new KeysForm(grid, playing.ruleset(), KeyMap.of(host.settings(), playing.ruleset())));
            }
            fillPersonal(grid, playing.ruleset());
            fillRenderer(grid, playing);
        });
    }

    /** The volume is stored as it is set, so that it can be heard, and put back on Cancel. */
    private void fillSound(Composite grid) {
        Speaker speaker = theme.speaker();
        Map<String, String> before = Map.of(
                Speaker.VOLUME, Integer.toString(speaker.volume()), Speaker.MUTE, Boolean.toString(speaker.isMuted()));
        Scale volume = Fields.row(grid, Words.of("settings.volume"), () -> new Scale(grid, SWT.HORIZONTAL));
        volume.setIncrement(5);
        volume.setSelection(speaker.volume());
        Button mute = Fields.row(grid, Text.empty(), () -> Fields.button(grid, SWT.CHECK, Words.of("settings.mute")));
        mute.setSelection(speaker.isMuted());
        Runnable store = () -> host.settings()
                .put(Map.of(
                        Speaker.VOLUME,
                        Integer.toString(volume.getSelection()),
                        Speaker.MUTE,
                        Boolean.toString(mute.getSelection())));
        Listener heard = event -> {
            store.run();
            speaker.play(Sounds.SHELL, Optional.empty());
        };
        volume.addListener(SWT.MouseUp, heard);
        volume.addListener(SWT.KeyUp, heard);
        mute.addListener(SWT.Selection, heard);
        keepSound = store;
        restoreSound = () -> host.settings().put(before);
    }

    /** The player's own options, such as the key repeat. A record must keep one value of each, so a change waits for the next game. */
    private void fillPersonal(Composite grid, Ruleset ruleset) {
        List<Option<?>> personal = ruleset.declared().stream()
                .filter(option -> option.isPersonal())
                .toList();
        Map<String, Object> values = new HashMap<>(ruleset.options().resolved());
        personal.forEach(option -> values.computeIfPresent(
                option.key(),
                (key, value) -> TomlValues.parse(
                        host.settings().get(NewGames.personalKey(ruleset.game(), key), TomlValues.format(value)))));
        new OptionsForm(
                grid,
                personal,
                values,
                new OptionEditors(host, jobs, theme, ruleset.game()),
                (key, value) -> changes.put(NewGames.personalKey(ruleset.game(), key), TomlValues.format(value)));
        Fields.help(grid, personal.isEmpty() ? Text.empty() : Words.of("settings.personal"));
    }

    @Override
    protected void cancelPressed() {
        restoreSound.run();
        super.cancelPressed();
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

    private void fillRenderer(Composite grid, Game playing) {
        if (playing.choices().isEmpty()) {
            return;
        }
        GameEntry entry = playing.ruleset().game();
        Fields.heading(grid, entry.name());
        Map<String, Text> skins = new LinkedHashMap<>(Map.of("", Words.of("settings.skin.variant")));
        skins.put(RendererChoice.NO_SKIN, Words.of("settings.skin.none"));
        host.catalog().skins(entry).forEach(skin -> skins.put(skin.id(), skin.name()));
        if (skins.size() > 2) {
            String key = RendererChoice.skinKey(entry);
            Fields.choice(
                    grid,
                    Words.of("settings.skin"),
                    List.copyOf(skins.keySet()),
                    id -> skins.getOrDefault(id, Text.empty()),
                    host.settings().get(key, ""),
                    id -> changes.put(key, id));
        }
        List<String> ids = playing.choices().stream().map(RendererChoice::id).toList();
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
                    changes.put(RendererChoice.rendererKey(entry), id);
                    fillPreferences(details.get(0), playing.choices().get(ids.indexOf(id)));
                    reflow();
                });
        details.add(Fields.grid(grid));
        fillPreferences(details.get(0), playing.choices().get(0));
    }

    private void fillPreferences(Composite grid, RendererChoice choice) {
        Fields.clear(grid);
        // The game's own pictures become the choice, so that changing something else does not swap them.
        choice.pictures()
                .forEach((key, id) ->
                        changes.put(RendererChoice.preferenceKey(choice.id(), key), TomlValues.format(id)));
        new OptionsForm(
                grid,
                choice.options(),
                choice.preferences().resolved(),
                new OptionEditors(
                        host, jobs, theme, game.orElseThrow().ruleset().game()),
                (key, value) -> changes.put(RendererChoice.preferenceKey(choice.id(), key), TomlValues.format(value)));
        if (!choice.pictures().isEmpty()) {
            Fields.help(grid, Words.of("settings.picture"));
        }
    }

    @Override
    protected void okPressed() {
        getButton(OK).setFocus();
        keepSound.run();
        host.settings().put(changes);
        keys.ifPresent(
                form -> form.keys().store(host.settings(), game.orElseThrow().ruleset()));
        super.okPressed();
    }
}
