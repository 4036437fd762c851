package org.dolanan.workbench;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.present.SceneInput;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameTabs;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.e4.core.commands.ECommandService;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;

/** The pages and the commonest commands. It never takes the focus, so that a game keeps its keys; the menus have them all. */
public final class TopBar {
    private static final int HEIGHT = 46;
    private static final String COMMAND = "org.dolanan.command.";
    private static final String VARIANT = "variant";
    private static final List<String> COMMANDS = List.of("new", "undo", "redo", "hint", "watch", "invitation");

    private final Theme theme;
    private final ECommandService commands;
    private final EHandlerService handlers;
    private final GameTabs tabs;
    private final List<MPerspective> pages;
    private final SceneCanvas canvas;
    private String hovered = "";
    private List<Object> drawn = List.of();

    @Inject
    public TopBar(
            Composite parent,
            Theme theme,
            GameTabs tabs,
            MWindow window,
            EModelService models,
            ECommandService commands,
            EHandlerService handlers) {
        this.theme = theme;
        this.tabs = tabs;
        this.commands = commands;
        this.handlers = handlers;
        pages = models.findElements(window, null, MPerspective.class);
        GridLayoutFactory.fillDefaults().applyTo(parent);
        canvas = new SceneCanvas(parent, SWT.NO_FOCUS, theme, Words.of("bar"), new SceneInput() {
            @Override
            public void activate(String key) {
                if (COMMANDS.contains(key) || key.equals(VARIANT)) {
                    handlers.executeHandler(command(key));
                }
                pages.stream()
                        .filter(page -> page.getElementId().equals(key))
                        .forEach(window.getContext().get(EPartService.class)::switchPerspective);
            }

            @Override
            public void hover(String key) {
                hovered = key;
                refresh();
            }
        });
        GridDataFactory.fillDefaults().grab(true, false).hint(600, HEIGHT).applyTo(canvas.control());
        canvas.control().addListener(SWT.Resize, event -> refresh());
        theme.follow(parent, this::refresh);
        tabs.follow(parent, () -> {
            if (!drawn.equals(state())) {
                refresh();
            }
        });
    }

    private ParameterizedCommand command(String name) {
        return commands.createCommand(COMMAND + name, null);
    }

    /** All that the bar shows of the games. Most moves change none of it. */
    private List<Object> state() {
        return List.of(
                pages.stream().map(TopBar::isShown).toList(),
                tabs.snapshot().map(Snapshot::mode),
                Stream.concat(COMMANDS.stream(), Stream.of(VARIANT))
                        .map(name -> handlers.canExecute(command(name)))
                        .toList());
    }

    private static boolean isShown(MPerspective page) {
        return page.getParent().getSelectedElement() == page;
    }

    private void refresh() {
        drawn = state();
        Colors colors = theme.colors();
        Point area = canvas.area();
        List<Node> nodes = new ArrayList<>();
        double x = 8;
        for (MPerspective page : pages) {
            boolean shown = isShown(page);
            TextStyle style = shown ? TextStyle.of(15, colors.onBrand()).bold() : TextStyle.of(15, colors.ink());
            Color fill = shown ? colors.brand() : colors.ground(false, hovered.equals(page.getElementId()));
            x = add(nodes, x, page.getElementId(), Text.literal(page.getLocalizedLabel()), style, fill, true);
        }
        x += 24;
        for (String name : COMMANDS) {
            boolean enabled = handlers.canExecute(command(name));
            boolean stops = name.equals("watch")
                    && tabs.snapshot()
                            .filter(now -> now.mode() != GameSession.Mode.PLAY)
                            .isPresent();
            TextStyle style =
                    TextStyle.of(14, enabled ? colors.ink() : colors.faint().withAlpha(0.5));
            x = add(
                    nodes,
                    x,
                    name,
                    Words.of(stops ? "bar.stop" : "bar." + name),
                    style,
                    colors.ground(stops, hovered.equals(name)),
                    enabled);
        }
        TextStyle link = TextStyle.of(14, colors.brand());
        double right = area.x - theme.painter().width(Words.of("bar.variant"), link) - 42;
        if (right > x && handlers.canExecute(command(VARIANT))) {
            add(
                    nodes,
                    right,
                    VARIANT,
                    Words.of("bar.variant"),
                    link,
                    colors.ground(false, hovered.equals(VARIANT)),
                    true);
        }
        canvas.show(Scene.of(area.x, area.y, nodes).on(colors.page()));
    }

    private double add(
            List<Node> nodes, double x, String key, Text label, TextStyle style, Color fill, boolean enabled) {
        int width = theme.painter().width(label, style) + 34;
        Node item = Node.group(Node.rect(width, 32, 16, fill), Node.text(label, style))
                .keyed(key)
                .labelled(label);
        nodes.add((enabled ? item.doing(Action.select()) : item).at(x + width / 2.0, HEIGHT / 2.0));
        return x + width + 2;
    }
}
