package org.dolanan.sdk;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.skin.SkinFolder;
import org.dolanan.core.store.Scratch;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.ProblemsException;
import org.dolanan.core.variant.Where;
import org.dolanan.mods.Mods;
import org.dolanan.mods.bundle.Archive;
import org.dolanan.mods.bundle.BundleFile;
import org.dolanan.mods.install.VariantFiles;
import org.dolanan.mods.site.SiteWriter;

/** Builds or updates an update site, with a page that shows what is on it. It runs the code that it publishes, to draw it. */
public record Publisher(Host host, Mods mods) {
    /**
     * Publishes jars, mods' folders, variant files, lessons and skins, and answers with a line for each plug-in.
     *
     * @throws BadInputException before anything is added, if any of them cannot be
     */
    public List<Text> publish(Path folder, List<Path> files) {
        SitePage page = new SitePage(host, folder);
        try (Scratch scratch = new Scratch(host.home());
                SiteWriter site = new SiteWriter(folder, mods.context(), host.home())) {
            Map<String, BundleFile> bundles = new LinkedHashMap<>();
            try {
                // Code comes first, since a variant file may be of a game that is published with it.
                files.stream()
                        .filter(file -> !isLoose(file))
                        .forEach(file -> note(bundles, built(file, scratch), file));
                run(bundles.values());
                LooseBundles loose = new LooseBundles(host, site, scratch.path());
                files.stream()
                        .filter(Publisher::isLoose)
                        .forEach(file -> loose.of(Files.isDirectory(file) ? file.resolve(SkinFolder.FILE) : file)
                                .forEach(bundle -> note(bundles, bundle, file)));
                run(bundles.values());
                bundles.values().forEach(bundle -> verify(bundle, site));
                List<Text> lines = bundles.values().stream()
                        .map(bundle -> add(bundle, site, page))
                        .toList();
                page.write(site.latest());
                return lines;
            } finally {
                bundles.keySet().forEach(id -> mods.unload(host, id));
            }
        }
    }

    private static boolean isLoose(Path file) {
        return VariantFiles.isOne(file.toString())
                || Files.exists(file.resolve(SkinFolder.FILE)) && !new Project(file).hasManifest();
    }

    private BundleFile built(Path file, Scratch scratch) {
        if (Files.isDirectory(file)) {
            return new Packer(host, mods).pack(new Project(file), scratch.path().resolve(UUID.randomUUID() + ".jar"));
        }
        Archive.verify(file, file.toString());
        return BundleFile.read(file, file.toString());
    }

    private static void note(Map<String, BundleFile> bundles, BundleFile bundle, Path source) {
        BundleFile earlier = bundles.putIfAbsent(bundle.id(), bundle);
        if (earlier != null && !Jars.areSame(earlier.path(), bundle.path())) {
            throw new ProblemsException(Where.in(source.toString()), Words.of("site.twice", bundle.id()));
        }
    }

    private void run(Collection<BundleFile> bundles) {
        List<BundleFile> added = bundles.stream()
                .filter(bundle -> !mods.runsUninstalled(bundle.id()))
                .toList();
        mods.compatibility().admit(added);
        added.forEach(bundle -> mods.runUninstalled(host, bundle));
    }

    private void verify(BundleFile bundle, SiteWriter site) {
        List<Problem> problems = host.catalog().problems(bundle.id());
        if (!problems.isEmpty()) {
            throw new ProblemsException(problems);
        }
        Path published = site.jar(bundle.id(), bundle.version());
        if (Files.exists(published) && !Jars.areSame(bundle.path(), published)) {
            throw new BadInputException(Words.of("site.version", bundle.id(), bundle.version()));
        }
    }

    private Text add(BundleFile bundle, SiteWriter site, SitePage page) {
        Path jar = site.jar(bundle.id(), bundle.version());
        boolean known = Files.exists(jar) && site.latest().containsKey(bundle.id());
        if (!known) {
            site.add(bundle);
        }
        if (jar.equals(site.latest().get(bundle.id()))) {
            page.describe(bundle.id());
        }
        return Words.of(known ? "site.same" : "site.added", bundle.id(), bundle.version());
    }
}
