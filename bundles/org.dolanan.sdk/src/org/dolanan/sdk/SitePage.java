package org.dolanan.sdk;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.RuleText;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.SkinEntry;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.present.BoardPicture;
import org.dolanan.core.store.Digests;
import org.dolanan.core.store.JsonFile;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.TypedText;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Where;
import org.dolanan.mods.bundle.BundleFile;
import org.jspecify.annotations.Nullable;

/**
 * A site's {@code index.html}. What it says of each plug-in is kept in the folder {@code about}, so that adding one plug-in
 * need not run the others.
 */
final class SitePage {
    private static final int FORMAT = 1;
    private static final String MARK = "Dolanan site";
    private static final String STYLE = """
            body { max-width: 60em; margin: auto; padding: 1em; background: #F7F2EA; color: #2B2622; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
            section { margin: 1.5em 0; padding: 0.5em 1.5em 1.5em; border-radius: 14px; background: #FFFDF8; }
            h1, h2 { color: #1F6F62; } small { color: #6F665C; font-size: 0.6em; }
            article { display: flex; flex-wrap: wrap; gap: 1.5em; align-items: flex-start; margin-top: 1.5em; }
            article img { width: 300px; max-width: 100%; border-radius: 10px; } article div { flex: 1 1 18em; }
            h3 { margin-top: 0; } code { padding: 0.1em 0.4em; border-radius: 4px; background: #E2DACB; }
            """;

    private final Host host;
    private final Path folder;
    private final StringBuilder html = new StringBuilder();

    /** @throws BadInputException if the folder has a page of someone's own */
    SitePage(Host host, Path folder) {
        this.host = host;
        this.folder = folder;
        if (Files.exists(index()) && !TypedText.read(index(), 50).contains(MARK)) {
            throw new ProblemsException(Where.in(index().toString()), Words.of("site.page"));
        }
    }

    private Path index() {
        return folder.resolve("index.html");
    }

    private Path about(String name) {
        return folder.resolve("about").resolve(name);
    }

    /** Notes the pictures, descriptions and rules of what a running plug-in adds. */
    void describe(String bundle) {
        Catalog catalog = host.catalog();
        List<Map<String, Object>> items = new ArrayList<>();
        for (GameEntry game : catalog.games()) {
            for (Variant variant : catalog.variants(game)) {
                if (variant.provider()
                        .filter(provider -> provider.id().equals(bundle))
                        .isPresent()) {
                    Ruleset ruleset = catalog.ruleset(variant, Map.of());
                    items.add(item(
                            ruleset.title(),
                            variant.description().isEmpty() ? game.description() : variant.description(),
                            ruleset,
                            Optional.empty()));
                }
            }
            catalog.skins(game).stream()
                    .filter(skin -> skin.provider().id().equals(bundle))
                    .forEach(skin -> items.add(item(
                            skin.name(),
                            Words.of("page.skin", game.name()),
                            catalog.ruleset(catalog.featured(game), Map.of()),
                            Optional.of(skin))));
        }
        JsonFile.write(about(bundle + ".json"), FORMAT, Map.of("items", items));
    }

    private Map<String, Object> item(Text name, Text description, Ruleset ruleset, Optional<SkinEntry> skin) {
        byte[] svg = BoardPicture.thumbnail(host, ruleset, skin).getBytes(StandardCharsets.UTF_8);
        String picture = Digests.of(svg) + ".svg";
        SafeFiles.write(about(picture), svg);
        List<RuleText.Line> lines =
                skin.isPresent() ? List.of() : RuleText.of(ruleset, RuleText.baseline(host.catalog(), ruleset));
        return new TreeMap<>(Map.of(
                "name", name.toString(),
                "description", description.toString(),
                "picture", picture,
                "changed",
                        lines.stream()
                                .filter(RuleText.Line::changed)
                                .map(line -> line.text().toString())
                                .toList(),
                "rules", lines.stream().map(line -> line.text().toString()).toList()));
    }

    /** Writes the page for the latest jar of each plug-in. */
    void write(SortedMap<String, Path> jars) {
        html.append("""
                <!doctype html>
                <html lang="%s">
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta name="generator" content="%s">
                <style>%s</style>
                """.formatted(Locale.getDefault().getLanguage(), MARK, STYLE));
        element("title", Words.of("page.title"));
        element("h1", Words.of("page.title"));
        element("p", Words.of("page.how"));
        jars.values().forEach(jar -> section(BundleFile.read(jar, jar.toString())));
        SafeFiles.write(index(), html.append("</html>\n").toString().getBytes(StandardCharsets.UTF_8));
    }

    private void section(BundleFile bundle) {
        Path noted = about(bundle.id() + ".json");
        List<JsonFile> items =
                Files.exists(noted) ? JsonFile.read(noted, FORMAT).objects("items") : List.of();
        html.append("<section>\n<h2>%s <small>%s</small></h2>\n"
                .formatted(escaped(bundle.name()), escaped(bundle.version())));
        if (items.size() != 1) {
            element("p", bundle.description());
        }
        html.append("<p><code>dolanan mods install %s</code> <a href=\"plugins/%s\">%s</a></p>\n"
                .formatted(
                        escaped(bundle.id()),
                        escaped(bundle.path().getFileName()),
                        escaped(Words.of("page.download"))));
        list(
                items.isEmpty()
                        ? bundle.contributions().stream().map(Text::toString).toList()
                        : List.of());
        for (JsonFile item : items) {
            html.append("<article><img loading=\"lazy\" src=\"about/%s\" alt=\"%s\"><div>\n"
                    .formatted(
                            escaped(item.string("picture")), escaped(Words.of("page.picture", item.string("name")))));
            element("h3", item.string("name"));
            element("p", item.string("description"));
            list(item.strings("changed"));
            if (!item.strings("rules").isEmpty()) {
                html.append("<details>");
                element("summary", Words.of("page.rules"));
                list(item.strings("rules"));
                html.append("</details>");
            }
            html.append("</div></article>\n");
        }
        html.append("</section>\n");
    }

    private void list(List<String> lines) {
        if (!lines.isEmpty()) {
            html.append("<ul>\n");
            lines.forEach(line -> element("li", line));
            html.append("</ul>\n");
        }
    }

    private void element(String tag, Object text) {
        html.append("<%1$s>%2$s</%1$s>\n".formatted(tag, escaped(text)));
    }

    private static String escaped(@Nullable Object text) {
        return String.valueOf(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
