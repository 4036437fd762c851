package org.dolanan.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.Launch;
import org.dolanan.core.SingleInstance;
import org.dolanan.core.store.UserSettings;
import org.dolanan.core.text.Words;
import org.dolanan.mods.Installer;
import org.dolanan.mods.Mods;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.dialog.Fields;
import org.dolanan.workbench.invite.Invitations;
import org.dolanan.workbench.library.LibraryModel;
import org.dolanan.workbench.modding.OpenMod;
import org.dolanan.workbench.play.GameStarter;
import org.dolanan.workbench.play.GameTabs;
import org.dolanan.workbench.plugins.PlugInsModel;
import org.dolanan.workbench.studio.Studio;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.lifecycle.ProcessAdditions;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Puts the workbench's services into e4's context, and keeps the window's size from one start to the next. */
public final class LifeCycle {
    private static final String SIZE = "window";
    private static final Pattern SIZE_TEXT = Pattern.compile("([1-9]\\d{2,3})x([1-9]\\d{2,3})");

    @ProcessAdditions
    void prepare(
            MApplication application,
            IEclipseContext context,
            Launch launch,
            Mods mods,
            SingleInstance instance,
            Display display,
            EModelService models,
            IEventBroker events) {
        Host host = launch.host();
        Theme theme = new Theme(display, host);
        UiJobs jobs = new UiJobs(display, host);
        MWindow window = application.getChildren().get(0);
        GameTabs tabs = new GameTabs(jobs, theme, window, models, events);
        GameStarter games = new GameStarter(host, mods, jobs, tabs);
        context.set(GameTabs.class, tabs);
        context.set(Host.class, host);
        context.set(Theme.class, theme);
        context.set(UiJobs.class, jobs);
        context.set(GameStarter.class, games);
        context.set(Invitations.class, new Invitations(theme, jobs, tabs));
        context.set(LibraryModel.class, new LibraryModel(host, jobs, theme, tabs));
        Studio studio = new Studio(host, jobs, window, models, display);
        PlugInsModel plugIns = new PlugInsModel(new Installer(host, mods), jobs, window);
        OpenMod openMod = new OpenMod(host, mods, jobs, games, window, models);
        context.set(Studio.class, studio);
        context.set(PlugInsModel.class, plugIns);
        context.set(OpenMod.class, openMod);
        games.onDisable(plugIns::disable);
        mods.beforeUnloading(bundles -> jobs.awaitUi(() -> {
            games.suspend(bundles);
            studio.release(bundles);
        }));
        if (mods.isSafe()) {
            window.setLabel(Words.of("safe").toString());
        }
        // On macOS a file that is double-clicked arrives as an event, and may do so before the window is there.
        List<Runnable> early = new ArrayList<>();
        FileDrops drops = new FileDrops(host, jobs, games, plugIns);
        display.addListener(SWT.OpenDocument, event -> {
            Runnable open = () -> drops.take(event.text);
            if (window.getWidget() == null) {
                early.add(open);
            } else {
                jobs.onUi(open);
            }
        });
        Fields.keepWheelForScrolling(display);
        FocusRecovery.install(display, window);
        place(window, host.settings(), display.getPrimaryMonitor().getClientArea());
        events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> {
            Shell shell = (Shell) window.getWidget();
            shell.setMinimumSize(760, 480);
            theme.follow(shell, () -> {
                context.get(IThemeEngine.class).setTheme(Theme.cssId(theme.isDark()), false);
            });
            shell.addListener(
                    SWT.Dispose,
                    closing -> host.settings().put(Map.of(SIZE, window.getWidth() + "x" + window.getHeight())));
            drops.acceptOn(shell);
            early.forEach(jobs::onUi);
            launch.mod().ifPresent(mod -> jobs.onUi(() -> openMod.open(mod)));
            instance.receive(
                    asked -> jobs.onUi(shell, () -> {
                        shell.setMinimized(false);
                        shell.forceActive();
                        asked.game().ifPresent(games::open);
                        asked.mod().ifPresent(openMod::open);
                    }),
                    why -> jobs.onUi(() -> jobs.complain(why)));
            List<Text> notices = new ArrayList<>(mods.notices());
            host.settings().problem().ifPresent(problem -> notices.add(Words.of("settings.failed", problem)));
            if (!notices.isEmpty()) {
                jobs.onUi(() -> jobs.complain(Text.join("\n\n", notices)));
            }
        });
        events.subscribe(UIEvents.UILifeCycle.APP_SHUTDOWN_STARTED, event -> tabs.freeze());
        games.restore(launch.game());
    }

    private static void place(MWindow window, UserSettings settings, Rectangle screen) {
        Matcher size = SIZE_TEXT.matcher(settings.get(SIZE, ""));
        window.setWidth(Math.min(screen.width, size.matches() ? Integer.parseInt(size.group(1)) : window.getWidth()));
        window.setHeight(
                Math.min(screen.height, size.matches() ? Integer.parseInt(size.group(2)) : window.getHeight()));
        window.setX(screen.x + (screen.width - window.getWidth()) / 2);
        window.setY(screen.y + (screen.height - window.getHeight()) / 2);
    }
}
