package org.dolanan.workbench.help;

import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dolanan.core.Host;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Theme;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.MenuItem;
import org.osgi.framework.FrameworkUtil;

/** The Help tab: a list of pages, and the one that is chosen. The manual is the installation's docs folder. */
public final class HelpPart {
    private static final String KEYS = "keys";
    private static final String ABOUT = "about";
    private static final List<String> PAGES = List.of(
            "playing.md",
            KEYS,
            "sharing.md",
            "your-own-dakon.md",
            "variants.md",
            "written-rules.md",
            "lab.md",
            "plug-ins.md",
            "mods.md",
            "lessons.md",
            "skins.md",
            "command-line.md",
            "glossary.md",
            ABOUT);

    private final Host host;

    private final Combo contents;
    private final MarkdownView view;
    private String page = PAGES.get(0);

    /** Opens the manual. */
    public static final class Manual {
        @Execute
        public void execute(EPartService parts) {
            open(parts, PAGES.get(0));
        }
    }

    /** Opens the list of keys. */
    public static final class Keyboard {
        @Execute
        public void execute(EPartService parts) {
            open(parts, KEYS);
        }
    }

    /** Says what this is, and where its data lives. */
    public static final class About {
        @Execute
        public void execute(EPartService parts) {
            open(parts, ABOUT);
        }
    }

    @Inject
    public HelpPart(Composite parent, Host host, Theme theme) {
        this.host = host;

        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(0, 0, 8, 0)
                .applyTo(parent);
        Label label = new Label(parent, SWT.NONE);
        label.setText(Words.of("contents").toString());
        GridDataFactory.swtDefaults().indent(22, 0).applyTo(label);
        contents = new Combo(parent, SWT.READ_ONLY);
        PAGES.forEach(name -> contents.add(Words.of("page." + name).toString()));
        contents.addListener(SWT.Selection, event -> show(PAGES.get(contents.getSelectionIndex()), ""));
        view = new MarkdownView(parent, theme, this::follow);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(200, 200)
                .applyTo(view.control());
        theme.follow(parent, () -> show(page, ""));
        show(page, "");
    }

    private static void open(EPartService parts, String page) {
        parts.switchPerspective("org.dolanan.page.play");
        if (parts.showPart("org.dolanan.part.help", EPartService.PartState.ACTIVATE)
                        .getObject()
                instanceof HelpPart help) {
            help.show(page, "");
        }
    }

    @Focus
    public void focus() {
        view.control().setFocus();
    }

    private void follow(String link) {
        URI target = URI.create(page).resolve(link);
        if (file(target.getPath()).isPresent()) {
            show(target.getPath(), Objects.toString(target.getFragment(), ""));
        }
    }

    private void show(String name, String anchor) {
        page = name;
        contents.deselectAll();
        contents.select(PAGES.indexOf(name));
        view.show(
                switch (name) {
                    case KEYS -> keys();
                    case ABOUT ->
                        Words.of(
                                        "about",
                                        FrameworkUtil.getBundle(HelpPart.class).getVersion(),
                                        host.home().root())
                                .toString();
                    default -> file(name).orElse(Words.of("missing", name).toString());
                },
                anchor);
    }

    private static Optional<String> file(String name) {
        try {
            return Optional.of(Files.readString(Path.of(System.getProperty("dolanan.installation"), "docs", name)));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    /** The shortcuts are read from the menus, so that the list cannot go stale. */
    private String keys() {
        StringBuilder page = new StringBuilder(Words.of("keys").toString());
        for (MenuItem menu : contents.getShell().getMenuBar().getItems()) {
            page.append("\n\n## ").append(plain(menu.getText())).append("\n\n|a|b|\n|-|-|\n");
            // e4 fills a menu only as it is shown.
            menu.getMenu().notifyListeners(SWT.Show, new Event());
            menu.getMenu().notifyListeners(SWT.Hide, new Event());
            for (MenuItem item : menu.getMenu().getItems()) {
                String[] parts = item.getText().split("\t");
                page.append(parts.length < 2 ? "" : "|" + parts[1] + "|" + plain(parts[0]) + "|\n");
            }
        }
        return page.toString();
    }

    private static String plain(String label) {
        return LegacyActionTools.removeMnemonics(label);
    }
}
