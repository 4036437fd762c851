package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.present.Snapshot;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.canvas.UiListeners;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspectiveStack;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** The game tabs: which are open, and which is in front. UI thread only. */
public final class GameTabs {
    /** The bar and the side panels hear of a move this much later, so that the board's first frames of it go first. */
    private static final int NEWS_MILLIS = 50;

    private static final String BOARD = "bundleclass://org.dolanan.workbench/" + BoardPart.class.getName();

    /** Beyond this many, the tab that was in front longest ago is closed. Its game stays among the recent ones. */
    private static final int MOST_TABS = 5;

    private final List<MPart> byLastUse = new ArrayList<>();
    private final Theme theme;
    private final MWindow window;
    private final EModelService models;
    private final MPartStack stack;
    private final MPart gallery;
    private final UiListeners listeners = new UiListeners();
    private Optional<Runnable> remember = Optional.empty();
    private boolean focusLost;
    private boolean newsIsDue;
    private boolean boardOnly;
    private BiConsumer<BoardPart, BoardPart> replaced = (old, next) -> {};

    public GameTabs(UiJobs jobs, Theme theme, MWindow window, EModelService models, IEventBroker events) {
        this.window = window;
        this.theme = theme;
        this.models = models;
        stack = (MPartStack) models.find("org.dolanan.stack.games", window);
        gallery = (MPart) models.find("org.dolanan.part.gallery", window);
        for (String topic :
                List.of(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT, UIEvents.ElementContainer.TOPIC_CHILDREN)) {
            events.subscribe(topic, event -> {
                Object changed = event.getProperty(UIEvents.EventTags.ELEMENT);
                if (changed == stack || changed instanceof MPerspectiveStack) {
                    jobs.onUi(this::tabsChanged);
                }
            });
        }
    }

    /** Starts to follow the tabs, and to call back after each change to them. */
    void start(Runnable changed) {
        remember = Optional.of(changed);
        tabsChanged();
    }

    /** Stops following them, because they are about to be closed with the window. */
    public void freeze() {
        remember = Optional.empty();
    }

    List<GameTab> all() {
        return parts().stream().map(GameTab::of).toList();
    }

    /** The tab in front, on this page or behind another. */
    Optional<GameTab> front() {
        return parts().stream()
                .filter(part -> part == stack.getSelectedElement())
                .findFirst()
                .map(GameTab::of);
    }

    public Optional<BoardPart> active() {
        return front().filter(tab -> isPageShown()).flatMap(tab -> board(part(tab)));
    }

    public Optional<Snapshot> snapshot() {
        return active().map(BoardPart::snapshot);
    }

    public List<BoardPart> boards() {
        return parts().stream().flatMap(part -> board(part).stream()).toList();
    }

    /** Calls back whenever the active tab or its game changes. */
    public void follow(Widget owner, Runnable changed) {
        listeners.add(owner, changed);
    }

    void gameChanged() {
        if (!newsIsDue && window.getWidget() instanceof Shell shell && !shell.isDisposed()) {
            newsIsDue = true;
            shell.getDisplay().timerExec(NEWS_MILLIS, () -> {
                newsIsDue = false;
                listeners.tell();
            });
        }
    }

    GameTab add(GameTab tab) {
        return add(tab, stack.getChildren().size());
    }

    private GameTab add(GameTab tab, int place) {
        MPart part = models.createModelElement(MPart.class);
        part.setElementId("org.dolanan.part.board");
        part.setContributionURI(BOARD);
        // e4 would look up a label that starts with % as a key.
        part.setLabel(tab.title().toString().replaceFirst("^%", " %"));
        part.setCloseable(true);
        GameEntry game = tab.game().ruleset().game();
        game.icon()
                .ifPresent(icon -> part.getTransientData()
                        .put(
                                IPresentationEngine.OVERRIDE_ICON_IMAGE_KEY,
                                theme.painter().icon(game.id(), icon)));
        part.getTags().add(EPartService.REMOVE_ON_HIDE_TAG);
        part.getTransientData().put(GameTab.class.getName(), tab);
        stack.getChildren().add(place, part);
        return tab;
    }

    /** Opens a tab in place of the one in front. */
    void replaceFront(GameTab tab) {
        Optional<GameTab> old = front();
        activate(add(
                tab,
                old.map(this::part)
                        .map(stack.getChildren()::indexOf)
                        .orElse(stack.getChildren().size())));
        old.flatMap(left -> board(part(left)))
                .ifPresent(left -> board(part(tab)).ifPresent(next -> replaced.accept(left, next)));
        old.ifPresent(this::close);
    }

    /** Tells a listener of each board that takes another's place, just before that one is closed. */
    public void onReplaced(BiConsumer<BoardPart, BoardPart> listener) {
        replaced = listener;
    }

    /** Brings a tab to the front of its page, and gives it the keyboard if that page is shown. */
    void select(GameTab tab) {
        stack.setSelectedElement(part(tab));
        if (isPageShown()) {
            activate(tab);
        }
    }

    void activate(GameTab tab) {
        activate(part(tab));
    }

    private void activate(MPart part) {
        service().switchPerspective(models.getPerspectiveFor(stack));
        service().activate(part, true);
        board(part).ifPresent(BoardPart::focus);
    }

    public void closeActive() {
        front().filter(tab -> isPageShown()).ifPresent(this::close);
    }

    void close(GameTab tab) {
        MPart part = part(tab);
        focusLost |= !isPageShown();
        service().hidePart(part, true);
        // e4 remembers parts that it has shown, which would keep a plug-in's classes alive.
        part.getTransientData().remove(GameTab.class.getName());
        stack.getChildren().remove(part);
    }

    private void tabsChanged() {
        if (remember.isEmpty() || !(window.getWidget() instanceof Shell shell) || shell.isDisposed()) {
            return;
        }
        byLastUse.retainAll(parts());
        front().map(this::part).ifPresent(part -> {
            byLastUse.remove(part);
            byLastUse.add(part);
        });
        parts().stream()
                .filter(part -> parts().size() > MOST_TABS && !hasGuests(part))
                .min(Comparator.comparingInt(byLastUse::indexOf))
                .map(GameTab::of)
                .ifPresent(this::close);
        if (stack.getSelectedElement() == null && isPageShown()) {
            service().activate(gallery, true);
        }
        // A page whose active part was closed behind the scenes comes back with none, and then no key works.
        if (focusLost && isPageShown() && stack.getSelectedElement() instanceof MPart front) {
            focusLost = false;
            activate(front);
        }
        Optional<BoardPart> active = active();
        boards().forEach(board -> board.live().setVisible(active.equals(Optional.of(board))));
        arrangePanes();
        remember.ifPresent(Runnable::run);
        listeners.tell();
    }

    private static boolean hasGuests(MPart part) {
        return board(part).filter(board -> board.snapshot().game().hasGuests()).isPresent();
    }

    /** Closes the tabs behind the front one that hold nothing to come back to: lessons, and games that are over or not begun. */
    void closeSpent() {
        for (MPart part : parts()) {
            GameInProgress game = board(part)
                    .map(board -> board.live().current())
                    .orElse(GameTab.of(part).game());
            if (part != stack.getSelectedElement()
                    && !hasGuests(part)
                    && (GameTab.of(part).lesson().isPresent()
                            || !game.isBegun()
                            || game.match().status().isOver())) {
                close(GameTab.of(part));
            }
        }
    }

    /** Whether the start page is the tab in front. */
    public boolean isAtStart() {
        return stack.getSelectedElement() == gallery;
    }

    public boolean isBoardOnly() {
        return boardOnly;
    }

    /** Hides all but the tabs, or brings the rest back. */
    public void setBoardOnly(boolean wanted) {
        boardOnly = wanted;
        arrangePanes();
        active().ifPresent(BoardPart::focus);
    }

    /** The panes about a game are there only beside one. */
    private void arrangePanes() {
        boolean alone = boardOnly && front().isPresent() && isPageShown();
        models.find("org.dolanan.part.library", window).setVisible(!alone);
        models.find("org.dolanan.trim", window).setVisible(!alone);
        models.find("org.dolanan.stack.side", window).setVisible(!alone && front().isPresent());
    }

    /** Runs one of the workbench's commands, by the last part of its id. */
    public void execute(String name) {
        IEclipseContext context = window.getContext();
        context.get(EHandlerService.class)
                .executeHandler(context.get(ECommandService.class).createCommand("org.dolanan.command." + name, null));
    }

    private EPartService service() {
        return window.getContext().get(EPartService.class);
    }

    private List<MPart> parts() {
        return stack.getChildren().stream()
                .map(MPart.class::cast)
                .filter(GameTab::isOne)
                .toList();
    }

    private MPart part(GameTab tab) {
        return parts().stream()
                .filter(part -> GameTab.of(part) == tab)
                .findFirst()
                .orElseThrow();
    }

    private boolean isPageShown() {
        return models.getActivePerspective(window) == models.getPerspectiveFor(stack);
    }

    private static Optional<BoardPart> board(MPart part) {
        return part.getObject() instanceof BoardPart board ? Optional.of(board) : Optional.empty();
    }
}
