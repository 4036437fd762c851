package org.dolanan.mods;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Contributions;
import org.dolanan.core.catalog.Declaration;
import org.dolanan.core.catalog.Registry;
import org.dolanan.core.store.Home;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.core.variant.Where;
import org.dolanan.mods.bundle.BundleFile;
import org.dolanan.mods.bundle.Platform;
import org.osgi.framework.BundleContext;

/**
 * The plug-ins of one process. It loads what the mods folder says, is the catalogue's source of contributions, and
 * follows changes that any process makes.
 */
public final class Mods implements Contributions {

    private final BundleContext context;
    private final Home home;
    private final ModsFolder store;
    private final BundleLoader loader;
    private final Registry registry;
    private final boolean safe;
    private final List<Consumer<Set<String>>> unloadListeners = new CopyOnWriteArrayList<>();
    private final Map<String, Path> uninstalled = new ConcurrentHashMap<>();
    private final List<Text> notices = new ArrayList<>();
    private volatile List<Problem> problems = List.of();
    private volatile Map<String, Path> loaded = Map.of();
    private volatile InstalledList listed = InstalledList.empty();

    /**
     * Loads the plug-ins.
     *
     * @param shipped the product's own plug-ins
     * @param safe whether to leave all others off
     * @param childJars in a child process, the jars to run in place of, or beside, the installed ones
     */
    public Mods(BundleContext context, Home home, List<Path> shipped, boolean safe, Optional<List<Path>> childJars) {
        this.context = context;
        this.home = home;
        this.safe = safe;
        store = new ModsFolder(home, shipped);
        loader = new BundleLoader(context);
        registry = new Registry(context);
        childJars.ifPresentOrElse(
                jars -> jars.forEach(jar ->
                        uninstalled.put(BundleFile.read(jar, jar.toString()).id(), jar)),
                this::leaveOffWhatCrashed);
        load(wanted());
    }

    private Path crashMarkers() {
        return home.cache().resolve("starts");
    }

    private void leaveOffWhatCrashed() {
        Set<String> suspects = CrashMarker.collect(crashMarkers());
        try {
            suspects.retainAll(
                    suspects.isEmpty() ? Set.of() : store.read().current().keySet());
            if (!suspects.isEmpty()) {
                store.change(list -> {
                    list.disabled().addAll(suspects);
                    list.crashed().addAll(suspects);
                });
                suspects.forEach(id -> notices.add(Words.of("crashed.notice", id)));
            }
        } catch (BadInputException e) {
            notices.add(e.reason());
        }
    }

    /** What the user should be told at this start. */
    public List<Text> notices() {
        return List.copyOf(notices);
    }

    public boolean isSafe() {
        return safe;
    }

    /** Arranges that, if this process ends inside a plug-in, the next one leaves that plug-in off. */
    public void markCrashes(Host host) {
        try {
            host.guard().reportTo(new CrashMarker(crashMarkers()));
        } catch (IOException e) {
            host.log().write("Running plug-ins cannot be noted", e);
        }
    }

    /** Takes up, from now on, what other processes change, also about plug-ins that are not running. */
    public void followOtherProcesses(Host host) {
        host.watcher().watch(() -> List.of(store.file()), () -> {
            if (!wanted().list().equals(listed)) {
                host.catalogs().change(() -> reload(host));
            }
        });
    }

    /** Calls the listener, and waits for it, with the ids of plug-ins whose classes are about to be dropped. */
    public void beforeUnloading(Consumer<Set<String>> listener) {
        unloadListeners.add(listener);
    }

    /** Runs a jar in this process and its children, in place of any installed version. Nothing is stored. */
    public void runUninstalled(Host host, BundleFile bundle) {
        uninstalled.put(bundle.id(), bundle.path());
        host.catalogs().change(() -> reload(host));
    }

    /** Unloads such a jar. */
    public void unload(Host host, String id) {
        uninstalled.remove(id);
        host.catalogs().change(() -> reload(host));
    }

    @Override
    public List<Path> uninstalledJars() {
        return List.copyOf(uninstalled.values());
    }

    /** Whether a plug-in runs from a jar that is {@linkplain #runUninstalled not installed}. */
    public boolean runsUninstalled(String id) {
        return uninstalled.containsKey(id);
    }

    /** Brings the framework in line with the mods folder. It is a change of the catalogue's, and so runs on its thread. */
    void reload(Host host) {
        Wanted wanted = wanted();
        Set<String> disturbed = loader.disturbed(wanted.jars());
        if (!disturbed.isEmpty()) {
            unloadListeners.forEach(listener -> listener.accept(disturbed));
        }
        load(wanted);
        disturbed.forEach(host.guard()::switchOn);
    }

    private record Wanted(InstalledList list, Map<String, Path> jars, List<Problem> problems) {}

    private Wanted wanted() {
        List<Problem> found = new ArrayList<>();
        InstalledList list = InstalledList.empty();
        try {
            list = store.read();
            store.unlisted(list)
                    .forEach(jar -> found.add(new Problem(Where.in(jar.toString()), Words.of("jar.unlisted"))));
        } catch (BadInputException e) {
            found.add(new Problem(Where.in("mods"), e.reason()));
        }
        list.crashed().forEach(id -> found.add(new Problem(Where.in(id), Words.of("crashed"))));
        store.strays().forEach(jar -> found.add(new Problem(Where.in(jar.toString()), Words.of("stray"))));
        Map<String, Path> jars = new LinkedHashMap<>();
        store.enabled(safe ? list.withNothingInstalled() : list).forEach((id, copy) -> jars.put(id, copy.path()));
        jars.putAll(uninstalled);
        return new Wanted(list, jars, found);
    }

    private void load(Wanted wanted) {
        problems = Stream.concat(wanted.problems().stream(), loader.load(wanted.jars()).stream())
                .toList();
        loaded = wanted.jars();
        listed = wanted.list();
    }

    @Override
    public List<Declaration> read(List<Problem> found) {
        found.addAll(problems);
        // An update reinstalls a bundle, which must not move it behind those that came later.
        List<String> order = List.copyOf(loaded.keySet());
        return registry.read(found).stream()
                .sorted(Comparator.comparingInt(
                        each -> order.indexOf(each.provider().id())))
                .toList();
    }

    @Override
    public Closeable follow(Runnable changed) {
        return registry.follow(changed);
    }

    public BundleContext context() {
        return context;
    }

    /** The plug-ins that are running, for judging one more. */
    public CompatibilityCheck compatibility() {
        return compatibility(loaded);
    }

    CompatibilityCheck compatibility(Map<String, Path> jars) {
        Map<String, BundleFile> bundles = new LinkedHashMap<>();
        jars.forEach((id, jar) -> readable(jar).ifPresent(bundle -> bundles.put(id, bundle)));
        return new CompatibilityCheck(new Platform(loader.host()), bundles);
    }

    /** A jar that cannot be read is among the catalogue's problems already. */
    static Optional<BundleFile> readable(Path jar) {
        try {
            return Optional.of(BundleFile.read(jar, jar.toString()));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    ModsFolder store() {
        return store;
    }
}
