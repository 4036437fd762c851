package org.dolanan.workbench.plugins;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dolanan.api.option.Picture;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.mods.Installer;
import org.dolanan.mods.PlugIn;
import org.dolanan.mods.install.Plan;
import org.dolanan.mods.install.Planner;
import org.dolanan.mods.install.Sites;
import org.dolanan.mods.install.VariantFiles;
import org.dolanan.mods.site.Address;
import org.dolanan.mods.site.Offer;
import org.dolanan.workbench.canvas.UiListeners;
import org.dolanan.workbench.work.LatestQuery;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** What the Plug-ins page shows and does. UI thread only. */
public final class PlugInsModel {
    private static final String PAGE = "org.dolanan.page.plugins";

    private final Installer installer;
    private final Sites sites;
    private final UiJobs jobs;
    private final MWindow window;
    private final UiListeners listeners = new UiListeners();
    private final InstallQueue queue;
    private Optional<LatestQuery> reader = Optional.empty();
    private List<PlugIn> installed = List.of();
    private List<Problem> problems = List.of();
    private Sites.Survey survey = new Sites.Survey(List.of(), List.of());
    private String chosen = "";
    private boolean needsRepair;

    public PlugInsModel(Installer installer, UiJobs jobs, MWindow window) {
        this.installer = installer;
        this.jobs = jobs;
        this.window = window;
        sites = new Sites(installer);
        queue = new InstallQueue(jobs, listeners::tell);
    }

    /** Nothing is read until the page is first shown. */
    void follow(Widget owner, Runnable changed) {
        listeners.add(owner, changed);
        if (reader.isEmpty()) {
            reader = Optional.of(new LatestQuery(jobs, shell()));
            installer.host().catalogs().addListener(() -> jobs.onUi(shell(), this::read));
            read();
            // Only the product's own site, so that looking at the page asks nothing of the network.
            jobs.run(
                    () -> sites.survey(new Address(Address.INCLUDED), new NullProgressMonitor()),
                    found -> {
                        merge(found);
                        listeners.tell();
                    },
                    why -> queue.say(why, true));
        }
    }

    private Shell shell() {
        return (Shell) window.getWidget();
    }

    private record Reading(List<PlugIn> installed, List<Problem> problems) {}

    private void read() {
        Host host = installer.host();
        jobs.run(installer::needsRepair, needed -> {
            needsRepair = needed;
            listeners.tell();
        });
        reader.orElseThrow()
                .ask(
                        () -> new Reading(installer.list(), host.catalog().problems()),
                        reading -> {
                            installed = reading.installed();
                            problems = reading.problems();
                            listeners.tell();
                        },
                        why -> queue.say(why, true));
    }

    private void merge(Sites.Survey more) {
        survey = survey.with(more);
    }

    InstallQueue queue() {
        return queue;
    }

    List<PlugIn> installed() {
        return installed;
    }

    /** All that is installed or on offer, by section. */
    List<Item> items() {
        List<Offer> updates = survey.updates(installed);
        List<Item> items = new ArrayList<>();
        installed.forEach(each -> items.add(new Item(
                each.id(),
                Optional.of(each),
                updates.stream().filter(offer -> offer.id().equals(each.id())).findFirst(),
                problems.stream().filter(problem -> problem.isIn(each.id())).toList())));
        survey.offers().stream()
                .filter(offer -> !installed.isEmpty()
                        && installed.stream().noneMatch(each -> each.id().equals(offer.id())))
                .forEach(offer -> items.add(new Item(offer.id(), Optional.empty(), Optional.of(offer), List.of())));
        items.sort(Comparator.comparing(Item::section));
        return items;
    }

    /** The icon of a game that a plug-in adds. */
    Optional<Picture> icon(Item item) {
        return installer.host().catalog().games().stream()
                .filter(game -> game.code().provider().id().equals(item.id()))
                .flatMap(game -> game.icon().stream())
                .findFirst();
    }

    /** What Play starts for a plug-in: its game, or else its first variant. */
    Optional<Variant> playable(Item item) {
        Catalog catalog = installer.host().catalog();
        return catalog.games().stream()
                .filter(game -> game.code().provider().id().equals(item.id()))
                .map(catalog::featured)
                .findFirst()
                .or(() -> catalog.variants().stream()
                        .filter(variant -> variant.provider()
                                .filter(provider -> provider.id().equals(item.id()))
                                .isPresent())
                        .findFirst());
    }

    /** What a plug-in adds, with games and variants by their names where those are known. */
    List<Text> contributions(PlugIn plugIn) {
        Catalog catalog = installer.host().catalog();
        return plugIn.file()
                .map(file -> file.contributions(id -> catalog.game(id)
                        .map(GameEntry::name)
                        .or(() -> catalog.find(id).map(Variant::name))))
                .orElse(List.of());
    }

    Optional<Item> chosen() {
        return items().stream().max(Comparator.comparing(item -> item.id().equals(chosen)));
    }

    void choose(String id) {
        chosen = id;
        listeners.tell();
    }

    private void showPage() {
        window.getContext().get(EPartService.class).switchPerspective(PAGE);
    }

    /** Asks for a file, and installs it. */
    public void chooseFile() {
        FileDialog dialog = new FileDialog(shell(), SWT.OPEN);
        dialog.setText(Words.of("file.title").toString());
        dialog.setFilterNames(new String[] {
            Words.of("file.kinds").toString(), Words.of("file.all").toString()
        });
        dialog.setFilterExtensions(new String[] {"*.jar;*.toml;*.zip", "*"});
        dialog.openDialog().map(Path::of).ifPresent(this::installFile);
    }

    /** Installs a jar or a variant file, or lists the plug-ins of a site in a folder or zip. */
    public void installFile(Path file) {
        showPage();
        Address address = new Address(file.toAbsolutePath().toString());
        if (VariantFiles.isOne(file.toString())) {
            queue.run(monitor -> new VariantFiles(installer.host()).install(file), done -> queue.say(done, false));
        } else if (address.isSite()) {
            addSite(address);
        } else {
            queue.run(monitor -> new Planner(installer).ofJar(file), this::ask);
        }
    }

    void install(Offer offer) {
        queue.run(monitor -> new Planner(installer).ofOffers(List.of(offer), monitor), this::ask);
    }

    private void ask(Plan plan) {
        if (plan.candidates().isEmpty()
                || !plan.isIncluded() && new ConsentDialog(shell(), plan).open() != ConsentDialog.OK) {
            queue.say(Words.of(plan.candidates().isEmpty() ? "same" : "declined"), false);
            plan.close();
            return;
        }
        queue.run(
                monitor -> {
                    try (plan) {
                        plan.carryOut(monitor);
                        return Words.of(
                                "installed.done",
                                Text.join(
                                        ", ",
                                        plan.candidates().stream()
                                                .map(each -> each.bundle().name())
                                                .toList()));
                    }
                },
                done -> {
                    chosen = plan.candidates().get(0).bundle().id();
                    queue.say(done, false);
                });
    }

    /** Reads every site, for updates and for what else they have. */
    void survey() {
        queue.run(sites::survey, found -> {
            survey = found;
            boolean failed = !found.failures().isEmpty();
            queue.say(
                    failed
                            ? Text.join("\n", found.failures())
                            : Words.of("updates", found.updates(installed).size()),
                    failed);
        });
    }

    List<String> addedSites() {
        try {
            return installer.sites();
        } catch (BadInputException e) {
            queue.say(e.reason(), true);
            return List.of();
        }
    }

    void addSite(Address address) {
        queue.run(monitor -> sites.add(address, monitor), found -> {
            merge(found);
            found.offers().stream().findFirst().ifPresent(offer -> chosen = offer.id());
            queue.say(Words.of("site.added", address, found.offers().size()), false);
        });
    }

    void removeSite(String address) {
        survey = new Sites.Survey(
                survey.offers().stream()
                        .filter(offer -> !offer.site().text().equals(address))
                        .toList(),
                List.of());
        change(address, installer::removeSite, "site.removed");
    }

    void enable(String id) {
        change(id, installer::enable, "enabled");
    }

    /** Goes to the page, and disables a plug-in. */
    public void disable(String id) {
        showPage();
        chosen = id;
        change(id, installer::disable, "disabled");
    }

    void rollBack(String id) {
        change(id, installer::rollBack, "rolled");
    }

    void remove(Item item) {
        queue.run(monitor -> installer.dependants(item.id()), dependants -> {
            Text question = Text.join("\n\n", List.of(Words.of("remove.ask", item.name()), dependants));
            if (MessageDialog.openQuestion(shell(), Words.of("remove").toString(), UiJobs.label(question))) {
                change(item.id(), installer::remove, "removed");
            }
        });
    }

    boolean needsRepair() {
        return needsRepair;
    }

    void repair() {
        queue.run(monitor -> installer.repair(), done -> queue.say(done, false));
    }

    private void change(String subject, Consumer<String> change, String message) {
        queue.run(
                monitor -> {
                    Text name = installer.list().stream()
                            .filter(each -> each.id().equals(subject))
                            .map(PlugIn::name)
                            .findFirst()
                            .orElse(Text.literal(subject));
                    change.accept(subject);
                    return Words.of(message, name);
                },
                done -> queue.say(done, false));
    }
}
