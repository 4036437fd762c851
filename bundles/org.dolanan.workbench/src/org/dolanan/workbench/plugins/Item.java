package org.dolanan.workbench.plugins;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.mods.PlugIn;
import org.dolanan.mods.bundle.BundleFile;
import org.dolanan.mods.site.Offer;

/** A row of the page: a plug-in that is installed, or on offer, or both when the offer is an update. */
record Item(String id, Optional<PlugIn> installed, Optional<Offer> offer, List<Problem> problems) {
    /** The parts of the list, from the top. What comes with Dolanan and needs nothing done is last. */
    enum Section {
        INSTALLED("installed"),
        AVAILABLE("available"),
        BUILT_IN("badge.shipped");

        private final String key;

        Section(String key) {
            this.key = key;
        }

        Text heading() {
            return Words.of(key);
        }
    }

    Section section() {
        return installed
                .map(each ->
                        each.shipped() && offer.isEmpty() && problems.isEmpty() ? Section.BUILT_IN : Section.INSTALLED)
                .orElse(Section.AVAILABLE);
    }

    Text name() {
        return installed
                .map(PlugIn::name)
                .orElseGet(() -> Text.literal(offer.orElseThrow().name()));
    }

    Text vendor() {
        return installed
                .map(PlugIn::vendor)
                .orElseGet(() -> Text.literal(offer.orElseThrow().vendor()));
    }

    Text description() {
        return installed
                .flatMap(PlugIn::file)
                .map(BundleFile::description)
                .or(() -> offer.map(each -> Text.literal(each.description())))
                .orElse(Text.empty());
    }

    /** Without the time of the build, which Tycho appends. */
    String version() {
        return installed
                .map(PlugIn::version)
                .orElseGet(() -> offer.orElseThrow().version().toString())
                .replaceFirst("\\.\\d{12}$", "");
    }

    /** The one thing most worth knowing about its state. */
    Text badge() {
        if (!problems.isEmpty()) {
            return Words.of("badge.problem");
        }
        return installed
                .map(each -> !each.enabled()
                        ? Words.of("badge.disabled")
                        : offer.isPresent()
                                ? Words.of("badge.update")
                                : each.shipped() ? Words.of("badge.shipped") : Text.empty())
                .orElse(Text.empty());
    }
}
