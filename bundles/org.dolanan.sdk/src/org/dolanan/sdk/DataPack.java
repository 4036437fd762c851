package org.dolanan.sdk;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.dolanan.api.scene.Renderer;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Declaration;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.RendererEntry;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Spelling;
import org.dolanan.core.variant.Value;
import org.dolanan.core.variant.VariantFile;
import org.dolanan.core.variant.Where;
import org.dolanan.mods.install.VariantFiles;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** Makes a bundle of a folder that holds only variant files, lessons and skins, and so needs no manifest of its own. */
final class DataPack {
    private final Project project;
    private final Host host;
    private final SortedMap<String, SafeFiles.Content> entries = new TreeMap<>();
    private final List<Map<String, String>> variants = new ArrayList<>();
    private final List<Map<String, String>> skins = new ArrayList<>();
    private final List<Map<String, String>> courses = new ArrayList<>();
    private final List<Version> versions = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    DataPack(Project project, Host host) {
        this.project = project;
        this.host = host;
    }

    /** The bundle's files. Its version is the highest that any of them states. */
    SortedMap<String, SafeFiles.Content> entries() throws IOException {
        if (!project.sources().isEmpty()) {
            throw new ProblemsException(Where.in(project.folder().toString()), Words.of("pack.nothing"));
        }
        String slug = Project.slug(project.folder());
        return entries(project.files(), slug, Map.of(Constants.BUNDLE_NAME, Project.title(slug)));
    }

    /** The same for some of the folder's files, under an id and with more headers. */
    SortedMap<String, SafeFiles.Content> entries(SortedMap<String, Path> files, String id, Map<String, String> headers)
            throws IOException {
        files.forEach((path, file) -> {
            if (("/" + path).endsWith("/" + SkinFolder.FILE)
                    && VariantFile.read(file).parent().isEmpty()) {
                addSkin(path, files);
            } else if (VariantFiles.isOne(path) && Course.isOne(file)) {
                addCourse(path, file);
            } else if (VariantFiles.isOne(path)) {
                addVariant(path, file);
            }
        });
        if (!problems.isEmpty()) {
            throw new ProblemsException(problems);
        }
        if (entries.isEmpty()) {
            throw new ProblemsException(Where.in(project.folder().toString()), Words.of("pack.nothing"));
        }
        Manifest manifest = Jars.manifest(
                String.join(
                        "\n",
                        "Bundle-ManifestVersion: 2",
                        "Bundle-SymbolicName: " + id + ";singleton:=true",
                        "Bundle-Name: " + id,
                        "Bundle-Version: "
                                + versions.stream()
                                        .max(Comparator.naturalOrder())
                                        .orElse(new Version(1, 0, 0))),
                id);
        new TreeMap<>(headers)
                .forEach((name, value) ->
                        manifest.getMainAttributes().putValue(name, value.replaceAll("\\p{Cc}+", " ")));
        entries.put(JarFile.MANIFEST_NAME, manifest::write);
        entries.put("plugin.xml", Jars.text(pluginXml()));
        return entries;
    }

    private void addVariant(String path, Path file) {
        try {
            Variant variant = host.catalog().variant(file.toString());
            variants.add(Map.of("game", variant.game(), "file", path));
            if (!variant.file().about().version().isEmpty()) {
                versions.add(Version.parseVersion(variant.file().about().version()));
            }
            entries.put(path, Jars.copyOf(file));
        } catch (ProblemsException e) {
            problems.addAll(e.problems());
        }
    }

    /** Its variant may be one of this pack's, so the lessons are played only once the pack is checked or installed. */
    private void addCourse(String path, Path file) {
        Course course = Course.read(file);
        problems.addAll(course.problems());
        courses.add(Map.of("game", course.variant().replaceFirst("/.*", ""), "file", path));
        entries.put(path, Jars.copyOf(file));
    }

    private void addSkin(String path, SortedMap<String, Path> files) {
        Path file = project.folder().resolve(path);
        SkinFolder skin = new SkinFolder(
                project.folder() + File.separator,
                path,
                name -> Optional.ofNullable(files.get(name)).map(DataPack::url));
        Map<String, Value> top = skin.read(problems);
        Value none = new Value("", Where.in(file.toString()));
        Value named = top.getOrDefault("game", none);
        Catalog catalog = host.catalog();
        Optional<GameEntry> game = catalog.game(named.content().toString().toLowerCase(Locale.ROOT));
        if (game.isEmpty()) {
            problems.add(new Problem(
                    named.where(),
                    Words.of(
                            "skin.game",
                            Spelling.advice(
                                    named.content().toString(),
                                    catalog.games().stream().map(GameEntry::id).toList()))));
            return;
        }
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        List<String> keys = host.guard().call(game.get().code().suspect(), () -> {
            List<Renderer<Object, Object>> renderers = catalog.renderers(game.get()).stream()
                    .map(RendererEntry::load)
                    .toList();
            List<Problem> found = new ArrayList<>();
            skin.skin(renderers, found);
            found.stream().filter(problem -> !problems.contains(problem)).forEach(problems::add);
            return SkinFolder.pictureKeys(renderers);
        });
        files.forEach((name, each) -> {
            Matcher picture = Pattern.compile(Pattern.quote(folder) + "([^/]*)\\.(?i:svg|png|jpe?g)")
                    .matcher(name);
            Matcher sound = Pattern.compile(Pattern.quote(folder) + "([^/]*)\\.(?i:wav|mp3|ogg|flac)")
                    .matcher(name);
            if (sound.matches() && skin.sound(sound.group(1), problems).isPresent() && name.matches(".*\\.(wav|WAV)")) {
                entries.put(name, Jars.copyOf(each));
            } else if (sound.matches()
                    && problems.stream()
                            .noneMatch(problem -> problem.where().source().endsWith(name))) {
                problems.add(new Problem(Where.in(each.toString()), Words.of("skin.sound")));
            } else if (picture.matches() && keys.contains(picture.group(1)) && name.matches(".*\\.(svg|png|SVG|PNG)")) {
                entries.put(name, Jars.copyOf(each));
            } else if (picture.matches()) {
                problems.add(new Problem(
                        Where.in(each.toString()), Words.of("skin.picture", Spelling.advice(picture.group(1), keys))));
            }
        });
        String slug = Project.slug(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        String name = top.getOrDefault("name", none).content().toString();
        skins.add(Map.of(
                "game",
                game.get().id(),
                "id",
                slug,
                "name",
                name.isBlank() ? Project.title(slug) : name,
                "file",
                path));
        Value version = top.getOrDefault("version", none);
        if (version.content() instanceof String text && text.matches("\\d{1,9}(\\.\\d{1,9}){0,2}")) {
            versions.add(Version.parseVersion(text));
        } else if (version != none) {
            problems.add(new Problem(version.where(), Words.of("skin.version")));
        }
        entries.put(path, Jars.copyOf(file));
    }

    private static URL url(Path file) {
        try {
            return file.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }

    private String pluginXml() throws IOException {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartElement("plugin");
            extension(xml, Declaration.POINTS.get(0), "variant", variants);
            extension(xml, Declaration.POINTS.get(0), "lessons", courses);
            extension(xml, Declaration.POINTS.get(1), "skin", skins);
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
        return text.toString();
    }

    private static void extension(XMLStreamWriter xml, String point, String element, List<Map<String, String>> all)
            throws XMLStreamException {
        if (!all.isEmpty()) {
            xml.writeStartElement("extension");
            xml.writeAttribute("point", point);
            for (Map<String, String> attributes : all) {
                xml.writeEmptyElement(element);
                for (Map.Entry<String, String> attribute : new TreeMap<>(attributes).entrySet()) {
                    xml.writeAttribute(attribute.getKey(), attribute.getValue());
                }
            }
            xml.writeEndElement();
        }
    }
}
