package org.dolanan.mods;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.text.Text;
import org.dolanan.mods.bundle.BundleFile;

/**
 * An installed plug-in, as the user sees it.
 *
 * @param shipped whether the product has a version of it, so that it can be disabled but not removed
 * @param release where it came from, unless it is the product's own copy
 * @param previous the version that a rollback returns to
 * @param file what its jar says, if that can be read
 */
public record PlugIn(
        String id,
        String version,
        boolean enabled,
        boolean shipped,
        Optional<Release> release,
        Optional<String> previous,
        Optional<BundleFile> file) {
    public Text name() {
        return file.map(BundleFile::name).orElse(Text.literal(id));
    }

    public Text vendor() {
        return file.map(BundleFile::vendor).orElse(Text.empty());
    }

    public List<Text> contributions() {
        return file.map(BundleFile::contributions).orElse(List.of());
    }

    /** The other plug-ins that it cannot do without. */
    public List<PlugIn> needs(List<PlugIn> all) {
        return all.stream()
                .filter(other -> !other.id.equals(id)
                        && file.isPresent()
                        && other.file.isPresent()
                        && needs(file.get(), other.file.get()))
                .toList();
    }

    private static boolean needs(BundleFile own, BundleFile other) {
        List<String> games = other.declarations().stream()
                .filter(each -> each.element().equals("game"))
                .flatMap(each -> each.optional("id").stream())
                .toList();
        return own.needs().stream().anyMatch(other::meets)
                || own.declarations().stream()
                        .flatMap(each -> each.optional("game").stream())
                        .anyMatch(games::contains);
    }
}
