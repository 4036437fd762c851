package org.dolanan.core.present;

import java.net.MalformedURLException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.dolanan.api.option.Option;
import org.dolanan.api.option.Picture;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.View;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.house.HouseRenderer;
import org.dolanan.core.match.Match;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.store.Home;
import org.dolanan.core.variant.Binder;
import org.dolanan.core.variant.Bound;
import org.dolanan.core.variant.PartSource;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.Where;

/** The renderer that the user chose for a game, with its preferences. */
public record RendererChoice(
        String id,
        Suspect suspect,
        Renderer<Object, Object> renderer,
        List<Option<?>> options,
        Bound preferences,
        Skin skin) {
    /** The value of {@link #skinKey} that asks for the usual art, whatever a variant prefers. */
    public static final String NO_SKIN = "-";

    /** The setting that holds a game's renderer. */
    public static String rendererKey(GameEntry game) {
        return "renderer/" + game.id();
    }

    /** The setting that holds a renderer's preference, as TOML. */
    public static String preferenceKey(String renderer, String option) {
        return "preference/" + renderer + "/" + option;
    }

    /** The renderer of a game whose renderer is missing or has failed. */
    static RendererChoice plain(Ruleset ruleset) {
        return new RendererChoice(
                "",
                ruleset.guarded().suspect(),
                new PlainRenderer(),
                List.of(),
                new Bound(Map.of(), Map.of(), Map.of()),
                Skin.NONE);
    }

    /** The chosen renderer, with a game's own pictures in place of the chosen ones. */
    public static RendererChoice of(Host host, Ruleset ruleset, Map<String, String> pictures) {
        RendererChoice bare =
                entry(host, ruleset).map(entry -> of(host, entry, pictures)).orElseGet(() -> plain(ruleset));
        return skin(host, ruleset).map(each -> bare.in(host, each)).orElse(bare);
    }

    RendererChoice in(Host host, SkinEntry other) {
        return new RendererChoice(
                id,
                suspect,
                renderer,
                options,
                preferences,
                host.guard().call(suspect, () -> other.load(id, renderer)));
    }

    /** The skin that some rules are shown in, if any. */
    public static Optional<SkinEntry> skin(Host host, Ruleset ruleset) {
        String skin = wanted(host, ruleset, skinKey(ruleset.game()), "skin");
        return host.catalog().skins(ruleset.game()).stream()
                .filter(each -> skin.equals(each.id()) || skin.equals(each.game() + "/" + each.id()))
                .findFirst();
    }

    /** The renderer that draws some rules, if any can. This runs no plug-in code. */
    public static Optional<RendererEntry> entry(Host host, Ruleset ruleset) {
        List<RendererEntry> installed = host.catalog().renderers(ruleset);
        String chosen = wanted(host, ruleset, rendererKey(ruleset.game()), "renderer");
        return installed.stream()
                .filter(each -> each.id().equals(chosen) || each.id().equals(each.game() + "/" + chosen))
                .findFirst()
                .or(() -> installed.stream().findFirst());
    }

    /** The setting that holds the id of the skin that the player chose for a game. */
    public static String skinKey(GameEntry game) {
        return "skin/" + game.id();
    }

    /** What the player chose, or else what the variant prefers. */
    private static String wanted(Host host, Ruleset ruleset, String setting, String key) {
        String chosen = host.settings().get(setting, "");
        return chosen.isEmpty() ? ruleset.prefers().getOrDefault(key, "") : chosen;
    }

    public static RendererChoice of(Host host, RendererEntry entry, Map<String, String> pictures) {
        return host.guard().call(entry.code().suspect(), () -> {
            Renderer<Object, Object> renderer = entry.load();
            List<Option<?>> options = List.copyOf(renderer.preferences());
            Where where = Where.in(entry.id());
            Map<String, Value> values = new HashMap<>();
            for (Option<?> option : options) {
                String stored = host.settings().get(preferenceKey(entry.id(), option.key()), "");
                Object plain = stored.isEmpty() ? option.initial() : TomlValues.parse(stored);
                Value value = Value.of(
                        option.kind() == Option.Kind.PICTURE
                                ? picture(host.home(), pictures.getOrDefault(option.key(), plain.toString()))
                                : plain,
                        where);
                List<Problem> problems = new ArrayList<>();
                new Binder(PartSource.NONE, problems).bind(List.of(option), Map.of(option.key(), value), where);
                // A stored value that the renderer no longer takes gives way to the default.
                if (problems.isEmpty()) {
                    values.put(option.key(), value);
                }
            }
            Bound bound = new Binder(PartSource.NONE, new ArrayList<>()).bind(options, values, where);
            return new RendererChoice(entry.id(), entry.code().suspect(), renderer, options, bound, Skin.NONE);
        });
    }

    /** The user's own picture with an id, or else the id itself, which may name a built-in one. */
    private static Object picture(Home home, String id) {
        try {
            if (id.matches("[0-9a-f]+") && Files.exists(home.picture(id))) {
                return Picture.at(id, home.picture(id).toUri().toURL());
            }
            return id;
        } catch (MalformedURLException e) {
            return id;
        }
    }

    /** The ids of the pictures in use, by option. */
    public Map<String, String> pictures() {
        Map<String, String> ids = new TreeMap<>();
        options.stream()
                .filter(option -> option.kind() == Option.Kind.PICTURE)
                .forEach(option -> ids.put(
                        option.key(), String.valueOf(preferences.resolved().get(option.key()))));
        return ids;
    }

    /** A small picture of a game's first position. */
    public Scene thumbnail(Guard guard, Ruleset ruleset, Viewport viewport) {
        return draw(
                guard,
                new HostView(
                        ruleset.rules(),
                        Match.start(ruleset, 1).state(),
                        Optional.empty(),
                        preferences,
                        skin,
                        viewport,
                        true,
                        0,
                        List.of(),
                        false,
                        false,
                        Duration.ZERO,
                        0,
                        Map.of(),
                        Optional.empty(),
                        Optional.empty(),
                        List.of(),
                        Map.of(),
                        Set.of()));
    }

    /** A scene that is too large to show is the renderer's fault. */
    Scene draw(Guard guard, View<Object, Object> view) {
        return guard.call(suspect, Guard.USUAL, () -> {
            Scene scene = (id.isEmpty() ? renderer : new HouseRenderer(renderer)).draw(view);
            scene.allNodes();
            return skin.color(SkinFolder.TABLE).map(scene::on).orElse(scene);
        });
    }
}
