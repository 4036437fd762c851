package org.dolanan.mods;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.dolanan.api.text.BadInputException;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.variant.Spelling;
import org.dolanan.mods.bundle.BundleFile;
import org.osgi.framework.Version;

/** Lists and changes what is installed. Each change is live by the time that it returns. */
public record Inventory(Host host, Mods mods) {
    /** The product's plug-ins and then the user's. */
    public List<PlugIn> list() {
        Store store = mods.store();
        Ledger ledger = store.read();
        List<PlugIn> all = new ArrayList<>();
        store.all(ledger)
                .forEach((id, copy) -> all.add(new PlugIn(
                        id,
                        copy.version().toString(),
                        !ledger.disabled().contains(id),
                        store.shipped().containsKey(id),
                        copy.shipped()
                                ? Optional.empty()
                                : Optional.ofNullable(ledger.current().get(id)),
                        copy.shipped()
                                ? Optional.empty()
                                : earlier(ledger, id)
                                        .map(before -> before.version().toString()),
                        Mods.readable(copy.path()))));
        return all;
    }

    private Optional<Store.Copy> earlier(Ledger ledger, String id) {
        Optional<Store.Copy> shipped =
                Optional.ofNullable(mods.store().shipped().get(id));
        return Optional.ofNullable(ledger.previous().get(id))
                .map(release ->
                        new Store.Copy(mods.store().path(release), Version.parseVersion(release.version()), false))
                .filter(copy -> shipped.isEmpty()
                        || copy.version().compareTo(shipped.get().version()) > 0)
                .or(() -> shipped);
    }

    /** The plug-in with an id, or the only one whose id ends in a dot and this word. */
    public PlugIn find(String name) {
        List<PlugIn> all = list();
        List<String> ids = all.stream().map(PlugIn::id).toList();
        return all.get(ids.indexOf(complete(name, ids)
                .orElseThrow(() -> new BadInputException(Words.of("unknown", name, Spelling.advice(name, ids))))));
    }

    /** The id that a name stands for. */
    public static Optional<String> complete(String name, Collection<String> ids) {
        List<String> ending =
                ids.stream().filter(id -> id.endsWith("." + name)).distinct().toList();
        return ids.contains(name)
                ? Optional.of(name)
                : ending.size() == 1 ? Optional.of(ending.get(0)) : Optional.empty();
    }

    public void enable(String id) {
        change(ledger -> {
            Optional.ofNullable(mods.store().all(ledger).get(id)).ifPresent(copy -> admit(ledger, copy));
            ledger.enable(id);
        });
    }

    public void disable(String id) {
        change(ledger -> {
            fit(ledger).release(id);
            ledger.disabled().add(id);
        });
    }

    /** Removes a plug-in, or the update of a shipped one. Saved games and scores stay. */
    public void remove(String id) {
        change(ledger -> {
            Store.Copy shipped = mods.store().shipped().get(id);
            if (!ledger.current().containsKey(id)) {
                throw new BadInputException(Words.of("shipped", id));
            }
            if (shipped == null) {
                fit(ledger).release(id);
                ledger.enable(id);
            } else if (!ledger.disabled().contains(id)) {
                admit(ledger, shipped);
            }
            ledger.current().remove(id);
            ledger.previous().remove(id);
        });
    }

    /** Goes back to the version before the last update. The one that was left becomes the previous one. */
    public void rollBack(String id) {
        change(ledger -> {
            Release left = ledger.current().get(id);
            Optional<Store.Copy> earlier = earlier(ledger, id);
            if (left == null || earlier.isEmpty()) {
                throw new BadInputException(Words.of("first", id));
            }
            if (ledger.crashed().contains(id)) {
                ledger.enable(id);
            }
            if (!ledger.disabled().contains(id)) {
                admit(ledger, earlier.get());
            }
            Release back = ledger.previous().put(id, left);
            if (back == null || earlier.get().shipped()) {
                ledger.current().remove(id);
                ledger.previous().remove(id);
            } else {
                ledger.current().put(id, back);
            }
        });
    }

    /**
     * Stores jars that have passed their trial, and loads them. If their contributions do not then show, all is put back.
     *
     * @param jars each release with the file that holds it now
     */
    public void add(Map<Release, BundleFile> jars) {
        Store store = mods.store();
        Ledger before = Ledger.empty();
        change(ledger -> {
            // Another process may have changed things since the plan was made.
            fit(ledger).admit(List.copyOf(jars.values()));
            before.current().putAll(ledger.current());
            before.disabled().addAll(ledger.disabled());
            jars.forEach((release, bundle) -> {
                SafeFiles.write(store.path(release), out -> Files.copy(bundle.path(), out));
                Release replaced = ledger.current().put(release.id(), release);
                if (replaced != null && !replaced.sha256().equals(release.sha256())) {
                    ledger.previous().put(release.id(), replaced);
                }
                ledger.enable(release.id());
            });
        });
        for (BundleFile bundle : jars.values()) {
            Catalog catalog = host.catalog();
            long listed = catalog.declarations().stream()
                    .filter(each -> each.provider().id().equals(bundle.id()))
                    .count();
            if (listed < bundle.declarations().size() && !mods.isLent(bundle.id())) {
                putBack(jars.keySet(), before);
                throw new BadInputException(Words.of("unlisted", bundle.id()));
            }
        }
    }

    private void putBack(Set<Release> releases, Ledger before) {
        change(ledger -> releases.stream().map(Release::id).forEach(id -> {
            ledger.previous().remove(id);
            ledger.current().remove(id);
            Optional.ofNullable(before.current().get(id))
                    .ifPresent(old -> ledger.current().put(id, old));
            if (before.disabled().contains(id)) {
                ledger.disabled().add(id);
            }
        }));
    }

    /** The sites that the user added. */
    public List<String> sites() {
        return List.copyOf(mods.store().read().sites());
    }

    public void addSite(String address) {
        mods.store().change(ledger -> {
            if (!ledger.sites().contains(address)) {
                ledger.sites().add(address);
            }
        });
    }

    public void removeSite(String address) {
        mods.store().change(ledger -> {
            if (!ledger.sites().remove(address)) {
                throw new BadInputException(Words.of("site.unknown", address));
            }
        });
    }

    private void admit(Ledger ledger, Store.Copy copy) {
        fit(ledger).admit(List.of(BundleFile.read(copy.path(), copy.path().toString())));
    }

    private Fit fit(Ledger ledger) {
        Map<String, Path> jars = new LinkedHashMap<>();
        mods.store().enabled(ledger).forEach((id, copy) -> jars.put(id, copy.path()));
        return mods.fit(jars);
    }

    private void change(Consumer<Ledger> change) {
        mods.store().change(change);
        mods.reconcile(host);
    }
}
