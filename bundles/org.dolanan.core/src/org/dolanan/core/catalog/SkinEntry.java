package org.dolanan.core.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.text.Text;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.sound.Synthesizer;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;

/** An installed skin. Its files are read when it is first used. */
public final class SkinEntry {
    private final String id;
    private final Text name;
    private final String game;
    private final Provider provider;
    private final String path;
    private final Map<String, Skin> loaded = new ConcurrentHashMap<>();

    private final Map<String, Optional<float[]>> sounds = new ConcurrentHashMap<>();

    private SkinEntry(String id, Text name, String game, Provider provider, String path) {
        this.id = id;
        this.name = name;
        this.game = game;
        this.provider = provider;
        this.path = path;
    }

    static SkinEntry from(Declaration declared, GameEntry game) {
        declared.file("file");
        return new SkinEntry(declared.id(), declared.name(), game.id(), declared.provider(), declared.required("file"));
    }

    public String id() {
        return id;
    }

    public Text name() {
        return name;
    }

    public String game() {
        return game;
    }

    public Provider provider() {
        return provider;
    }

    /** What it replaces for one renderer. Whatever is faulty in it falls back to the usual. This runs plug-in code. */
    public Skin load(String rendererId, Renderer<?, ?> renderer) {
        return loaded.computeIfAbsent(rendererId, unused -> folder().skin(List.of(renderer), new ArrayList<>()));
    }

    /** The samples with which it replaces a sound. A faulty file replaces nothing. */
    public Optional<float[]> sound(String name) {
        return sounds.computeIfAbsent(name, unused -> folder().sound(name, new ArrayList<>()));
    }

    /** Reads it for all of its game's renderers, and throws a {@link ProblemsException} with all that is wrong. */
    Skin verify(List<? extends Renderer<?, ?>> renderers) {
        List<Problem> problems = new ArrayList<>();
        Skin skin = folder().skin(renderers, problems);
        Synthesizer.names().forEach(name -> folder().sound(name, problems));
        if (!problems.isEmpty()) {
            throw new ProblemsException(problems);
        }
        return skin;
    }

    private SkinFolder folder() {
        return new SkinFolder(provider.id() + "/", path, provider::entry);
    }
}
