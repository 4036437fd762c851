package org.dolanan.mods.install;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.check.CheckResult;
import org.dolanan.core.check.Trial;
import org.dolanan.core.store.Scratch;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.mods.Installer;
import org.dolanan.mods.Release;
import org.dolanan.mods.bundle.BundleFile;
import org.eclipse.core.runtime.IProgressMonitor;

/** What an install would add, waiting for the user's word. Closing it deletes the fetched copies. */
public final class Plan implements AutoCloseable {
    private final Installer installer;
    private final Scratch scratch;
    private final List<Candidate> candidates = new ArrayList<>();

    Plan(Installer installer) {
        this.installer = installer;
        scratch = new Scratch(installer.host().home());
    }

    /** What was asked for, and then what that needs. Empty if it is all installed already. */
    public List<Candidate> candidates() {
        return List.copyOf(candidates);
    }

    public Text warning() {
        return Words.of(
                isIncluded()
                        ? "included"
                        : bundles().stream().anyMatch(BundleFile::mayHoldCode) ? "warning" : "harmless");
    }

    /** Whether all of it comes from the product's own site, and so is as safe as the product. */
    public boolean isIncluded() {
        return candidates.stream().allMatch(Candidate::isIncluded);
    }

    List<BundleFile> bundles() {
        return candidates.stream().map(Candidate::bundle).toList();
    }

    /** Where to put the next jar. Working on a copy means that what was examined is what gets installed. */
    Path nextFile() {
        return scratch.path().resolve(UUID.randomUUID() + ".jar");
    }

    void add(Candidate candidate) {
        candidates.add(candidate);
    }

    /** Runs the candidates in a child JVM. */
    public CheckResult trial(int games, IProgressMonitor monitor) {
        monitor.subTask(Words.of("trying").toString());
        return new Trial(bundles().stream().map(BundleFile::id).toList(), games)
                .run(installer.host(), bundles().stream().map(BundleFile::path).toList(), monitor::isCanceled);
    }

    /**
     * Tries the candidates and installs them, all or none. When it returns, their contributions are in the catalogue.
     *
     * @throws BadInputException if one fails its trial, or they cannot be stored
     */
    public void carryOut(IProgressMonitor monitor) {
        CheckResult verdict = trial(Trial.QUICK, monitor);
        if (!verdict.isOk()) {
            Problem first = verdict.problems().get(0);
            throw new BadInputException(
                    Words.of("failed", first.where(), first.message().toString().replaceFirst("\\.$", "")));
        }
        monitor.subTask(Words.of("installing").toString());
        Map<Release, BundleFile> jars = new LinkedHashMap<>();
        candidates.forEach(candidate -> jars.put(candidate.release(), candidate.bundle()));
        installer.add(jars);
    }

    /** A sentence for each candidate, for when the plan has been carried out. */
    public Text done() {
        return Text.join(
                "\n",
                candidates.stream()
                        .map(candidate -> Words.of("done", candidate.title()))
                        .toList());
    }

    @Override
    public void close() {
        scratch.close();
    }
}
