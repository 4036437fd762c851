package org.dolanan.mods.install;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.mods.Release;
import org.dolanan.mods.bundle.BundleFile;
import org.dolanan.mods.site.Address;

/**
 * A jar that has been fetched and examined. None of its code has run.
 *
 * @param signer the name in its certificate
 * @param replaces the version that is installed now
 * @param dependants a warning about what needs that version, or nothing
 */
public record Candidate(
        Release release, BundleFile bundle, Optional<String> signer, Optional<String> replaces, Text dependants) {
    /** Its name and version. */
    public Text title() {
        return Words.of("title", bundle.name(), bundle.id(), bundle.version());
    }

    /** What a user should know before agreeing, a fact to a line. */
    boolean isIncluded() {
        return release.source().equals(Address.INCLUDED);
    }

    public List<Text> facts() {
        List<Text> facts = new ArrayList<>();
        if (!bundle.vendor().isEmpty()) {
            facts.add(Words.of("vendor", bundle.vendor()));
        }
        facts.add(Words.of("from", isIncluded() ? Words.of("from.included") : release.source()));
        facts.add(Words.of("sha", release.sha256()));
        if (!isIncluded()) {
            facts.add(signer.map(name -> Words.of("signed", name)).orElse(Words.of("unsigned")));
        }
        replaces.ifPresent(version -> facts.add(Words.of("replaces", version)));
        if (!dependants.isEmpty()) {
            facts.add(dependants);
        }
        // A name from a plug-in must not be able to start a line that looks like one of ours.
        return facts.stream()
                .map(fact -> Text.literal(fact.toString().replaceAll("\\R", " ")))
                .toList();
    }
}
