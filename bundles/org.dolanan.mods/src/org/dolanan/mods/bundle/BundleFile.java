package org.dolanan.mods.bundle;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.jar.JarFile;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Declaration;
import org.dolanan.core.catalog.PluginXml;
import org.dolanan.core.catalog.Provider;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.store.Failures;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Where;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.eclipse.osgi.container.ModuleRevisionBuilder.GenericInfo;
import org.eclipse.osgi.container.builders.OSGiManifestBuilderFactory;
import org.eclipse.osgi.util.ManifestElement;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.xml.sax.SAXParseException;

/** What a bundle's manifest and plugin.xml say, read with Equinox's own parser. It cannot load classes. */
public final class BundleFile implements Provider {
    private static final String PLUGIN_XML = "plugin.xml";

    private final Contents contents;
    private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final ModuleRevisionBuilder revision;
    private final List<Declaration> declarations = new ArrayList<>();

    private BundleFile(Path path, String shown) {
        contents = new Contents(path);
        try (InputStream in = contents.open(JarFile.MANIFEST_NAME)) {
            ManifestElement.parseBundleManifest(in, headers);
            if (!headers.containsKey(Constants.BUNDLE_SYMBOLICNAME)) {
                throw new ProblemsException(Where.in(shown), Words.of("manifest.plain"));
            }
            revision = OSGiManifestBuilderFactory.createBuilder(headers);
            if (hasPluginXml()) {
                declarations.addAll(PluginXml.read(this, contents.url(PLUGIN_XML)));
            }
        } catch (NoSuchFileException e) {
            throw new ProblemsException(Where.in(shown), Words.of(Files.exists(path) ? "manifest.none" : "gone"));
        } catch (IOException e) {
            throw new ProblemsException(Where.in(shown), Words.of("unreadable", Failures.reason(e)));
        } catch (BundleException | IllegalArgumentException e) {
            throw new ProblemsException(
                    Where.in(shown + "/" + JarFile.MANIFEST_NAME), Words.of("manifest.malformed", clause(e)));
        } catch (SAXParseException e) {
            throw new ProblemsException(
                    new Where(
                            shown + "/" + PLUGIN_XML, Math.max(1, e.getLineNumber()), Math.max(1, e.getColumnNumber())),
                    Words.of("xml.malformed", clause(e)));
        }
    }

    private static String clause(Exception failure) {
        return String.valueOf(failure.getMessage())
                .strip()
                .replaceAll("\\s+", " ")
                .replaceFirst("\\.$", "");
    }

    /**
     * Reads a jar or a folder.
     *
     * @param shown what to call it in an error
     * @throws ProblemsException if it is not a bundle, or is malformed
     */
    public static BundleFile read(Path path, String shown) {
        return new BundleFile(path, shown);
    }

    public Path path() {
        return contents.root();
    }

    @Override
    public String id() {
        return revision.getSymbolicName();
    }

    @Override
    public String version() {
        return number().toString();
    }

    public Version number() {
        return revision.getVersion();
    }

    public Text name() {
        return localize(header(Constants.BUNDLE_NAME).orElse(id()));
    }

    public Text vendor() {
        return localize(header(Constants.BUNDLE_VENDOR).orElse(""));
    }

    public Text description() {
        return localize(header(Constants.BUNDLE_DESCRIPTION)
                .or(() -> declarations.stream()
                        .flatMap(each -> each.optional("description").stream())
                        .findFirst())
                .orElse(""));
    }

    @Override
    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name)).filter(value -> !value.isBlank());
    }

    @Override
    public Class<?> load(String className) throws ClassNotFoundException {
        throw new ClassNotFoundException(className);
    }

    @Override
    public Optional<URL> entry(String path) {
        return contents.has(path) ? Optional.of(contents.url(path)) : Optional.empty();
    }

    boolean hasPluginXml() {
        return contents.has(PLUGIN_XML);
    }

    public boolean isSingleton() {
        return revision.getCapabilities().stream()
                .anyMatch(each -> "true".equals(each.getDirectives().get(Constants.SINGLETON_DIRECTIVE)));
    }

    /** Its extensions, to any point. */
    public List<Declaration> declarations() {
        return List.copyOf(declarations);
    }

    /** One line for each contribution: "Game: Dakon". */
    public List<Text> contributions() {
        return contributions(id -> Optional.empty());
    }

    /** The same, with the names that the ids of games and variants are known by. */
    public List<Text> contributions(Function<String, Optional<Text>> names) {
        return declarations.stream()
                .filter(each -> List.of("game", "variant", "part", "renderer", "opponent", "skin", "lessons")
                        .contains(each.element()))
                .map(each -> {
                    String game = each.optional("game").orElse("");
                    String stem = Variant.stem(each.optional("file").orElse(""));
                    Text name = each.optional("name")
                            .map(this::localize)
                            .or(() -> names.apply(game + "/" + stem))
                            .orElse(Text.literal(stem));
                    return Words.of(
                            "gives." + each.element(), name, names.apply(game).orElse(Text.literal(game)));
                })
                .toList();
    }

    /** What it cannot do without. */
    public List<Need> needs() {
        return requirements(false);
    }

    /** The same, with what is optional. */
    public List<Need> wishes() {
        return requirements(true);
    }

    private List<Need> requirements(boolean optionalToo) {
        List<Need> needs = new ArrayList<>();
        for (GenericInfo each : revision.getRequirements()) {
            Map<String, String> directives = each.getDirectives();
            boolean binding = directives.getOrDefault("resolution", "mandatory").equals("mandatory")
                    && directives.getOrDefault("effective", "resolve").equals("resolve");
            if ((binding || optionalToo) && directives.containsKey("filter")) {
                needs.add(new Need(each.getNamespace(), directives.getOrDefault("filter", "")));
            }
        }
        return needs;
    }

    public List<Capability> capabilities() {
        return revision.getCapabilities().stream()
                .map(each -> new Capability(each.getNamespace(), each.getAttributes()))
                .toList();
    }

    /** The packages that it exports. */
    public List<String> exports() {
        return capabilities().stream()
                .filter(each -> each.namespace().equals(Need.PACKAGE))
                .map(Capability::name)
                .toList();
    }

    public boolean meets(Need need) {
        return capabilities().stream().anyMatch(need::isMetBy);
    }

    /** False only if every file, header and contribution is of a kind that cannot run anything. */
    public boolean mayHoldCode() {
        return !contents.names().stream()
                        .allMatch(
                                name -> name.matches(
                                        "(?i).*(/|\\.(toml|toml\\.txt|svg|png|wav|md|properties))|plugin\\.xml|META-INF/MANIFEST\\.MF"))
                || !headers.keySet().stream()
                        .allMatch(
                                header -> header.matches(
                                        "(?i)Manifest-Version|Created-By|Require-Bundle|Bundle-(ManifestVersion|SymbolicName|Name|Version|Vendor|Description)"))
                || !declarations.stream()
                        .allMatch(each ->
                                List.of("variant", "skin", "example", "lessons").contains(each.element()));
    }
}
