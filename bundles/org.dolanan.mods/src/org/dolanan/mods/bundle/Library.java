package org.dolanan.mods.bundle;

import java.nio.file.Path;
import java.util.List;

/** A bundle that a mod can be compiled against. */
public record Library(String id, Path path, List<Capability> capabilities) {
    public static Library of(BundleFile bundle) {
        return new Library(bundle.id(), bundle.path(), bundle.capabilities());
    }

    /** The packages that it exports. */
    public List<Capability> packages() {
        return capabilities.stream()
                .filter(each -> each.namespace().equals(Need.PACKAGE))
                .toList();
    }
}
