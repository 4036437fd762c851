package org.dolanan.sdk;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Skin;
import org.dolanan.api.scene.SkinPicture;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.scene.SvgWriter;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.TomlValues;

/** Writes a game's own colours and pictures into a folder, as a skin to change. */
record SkinTemplate(Host host, GameEntry game) {
    void write(Path folder) {
        Map<String, byte[]> files = new TreeMap<>();
        Map<String, String> colors = new LinkedHashMap<>();
        for (RendererEntry entry : host.catalog().renderers(game)) {
            host.guard().call(entry.code().suspect(), () -> {
                Renderer<Object, Object> renderer = entry.load();
                renderer.skinColors()
                        .forEach(color -> colors.putIfAbsent(color.key(), SkinFolder.format(color.in(Skin.NONE))));
                renderer.skinPictures().forEach(picture -> add(files, picture));
                return files;
            });
        }
        if (files.isEmpty() && colors.isEmpty()) {
            throw new BadInputException(Words.of("skin.unskinnable", game.name()));
        }
        StringJoiner text = new StringJoiner("\n", "", "\n");
        Words.of("skin.about").toString().lines().forEach(line -> text.add("# " + line));
        text.add("name = " + TomlValues.format(Project.title(Project.slug(folder))))
                .add("game = " + TomlValues.format(game.id()))
                .add("version = \"1.0.0\"")
                .add("\n[colors]")
                .add("#" + SkinFolder.TABLE + " = \"#1F4D45\"");
        colors.forEach((key, color) -> text.add(key + " = " + TomlValues.format(color)));
        files.put(SkinFolder.FILE, text.toString().getBytes(StandardCharsets.UTF_8));
        files.forEach((name, content) -> SafeFiles.write(folder.resolve(name), content));
    }

    /** Art that is one picture file already is copied. */
    private static void add(Map<String, byte[]> files, SkinPicture picture) {
        Node art = picture.in(Skin.NONE);
        if (!(art.figure() instanceof Figure.Image image)) {
            files.putIfAbsent(
                    picture.key() + ".svg",
                    SvgWriter.of(art, picture.width(), picture.height()).getBytes(StandardCharsets.UTF_8));
            return;
        }
        URL file = image.picture().location();
        try (InputStream in = file.openStream()) {
            files.putIfAbsent(
                    picture.key() + (file.getPath().toLowerCase(Locale.ROOT).endsWith(".svg") ? ".svg" : ".png"),
                    in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
