package org.dolanan.sdk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.Provider;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.lesson.Course;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.store.Failures;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.VariantFile;
import org.dolanan.core.variant.Where;
import org.dolanan.mods.bundle.BundleFile;
import org.dolanan.mods.site.SiteWriter;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** Makes plug-ins for a site of variant files, files of lessons and skins, which have no id and often no version. */
record LooseBundles(Host host, SiteWriter site, Path scratch) {
    /** The plug-in of a TOML file, after those of the user's own files that it extends. */
    List<BundleFile> of(Path file) {
        String name = String.valueOf(file.getFileName());
        if (name.equals(SkinFolder.FILE) && VariantFile.read(file).parent().isEmpty()) {
            Project folder =
                    new Project(Objects.requireNonNull(file.toAbsolutePath().getParent()));
            String slug = Project.slug(folder.folder());
            return List.of(
                    pack(folder, Optional.empty(), "skin." + slug, Map.of(Constants.BUNDLE_NAME, Project.title(slug))));
        }
        if (Course.isOne(file)) {
            return List.of(pack(
                    new Project(file),
                    Optional.of(file),
                    "lessons." + slug(file),
                    Map.of(Constants.BUNDLE_NAME, Course.read(file).name().toString())));
        }
        Catalog catalog = host.catalog();
        List<BundleFile> bundles = new ArrayList<>();
        catalog.ancestry(catalog.variant(file.toString()))
                .forEach(each -> each.path().ifPresent(path -> bundles.add(0, variant(path))));
        return bundles;
    }

    private static String slug(Path file) {
        return Project.slug(Path.of(Variant.stem(String.valueOf(file.getFileName()))));
    }

    private static String id(String game, Path file) {
        return "variant." + game + "." + slug(file);
    }

    /** It requires its parent's plug-in and those of its parts, so that installing it fetches them or names them. */
    private BundleFile variant(Path file) {
        Catalog catalog = host.catalog();
        Variant variant = catalog.variant(file.toString());
        Set<String> needs = new TreeSet<>();
        catalog.rulesets(variant, Map.of())
                .forEach(ruleset -> needs.addAll(ruleset.bundles().keySet()));
        catalog.parent(variant)
                .ifPresent(parent -> needs.add(parent.provider()
                        .map(Provider::id)
                        .orElseGet(() -> id(variant.game(), parent.path().orElseThrow()))));
        return pack(
                new Project(file),
                Optional.of(file),
                id(variant.game(), file),
                Map.of(
                        Constants.BUNDLE_NAME, variant.name().toString(),
                        Constants.BUNDLE_DESCRIPTION, variant.description().toString(),
                        Constants.REQUIRE_BUNDLE, String.join(",", needs)));
    }

    /** Content that differs from the site's gets the next version, unless it states a higher one itself. */
    private BundleFile pack(Project project, Optional<Path> only, String id, Map<String, String> headers) {
        BundleFile stated = write(project, only, id, headers);
        Optional<BundleFile> published = Optional.ofNullable(site.latest().get(id))
                .filter(Files::exists)
                .map(jar -> BundleFile.read(jar, jar.toString()));
        if (published.isEmpty() || stated.number().compareTo(published.get().number()) > 0) {
            return stated;
        }
        Version last = published.get().number();
        Function<Version, BundleFile> as = version -> {
            Map<String, String> more = new HashMap<>(headers);
            more.put(Constants.BUNDLE_VERSION, version.toString());
            return write(project, only, id, more);
        };
        BundleFile again = as.apply(last);
        return Jars.areSame(again.path(), published.get().path())
                ? again
                : as.apply(new Version(last.getMajor(), last.getMinor(), last.getMicro() + 1));
    }

    private BundleFile write(Project project, Optional<Path> only, String id, Map<String, String> headers) {
        Path jar = scratch.resolve(UUID.randomUUID() + ".jar");
        try {
            SortedMap<String, Path> files = only.isPresent()
                    ? new TreeMap<>(Map.of(String.valueOf(only.get().getFileName()), only.get()))
                    : project.files();
            Jars.write(jar, new DataPack(project, host).entries(files, id, headers));
        } catch (IOException e) {
            throw new ProblemsException(Where.in(project.folder().toString()), Failures.reason(e));
        }
        return BundleFile.read(jar, project.folder().toString());
    }
}
