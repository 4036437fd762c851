package org.dolanan.workbench.plugins;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.ScrollingScene;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.dialog.Fields;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** The left of the page: the ways to install, what is going on, and a card for each plug-in. */
public final class ListPart implements ScrollingScene.Content {
    private static final int CARD = 86;
    private static final int HEADING = 44;

    private final PlugInsModel plugIns;
    private final Theme theme;
    private final ScrollingScene sheet;
    private final Label status;
    private final ProgressBar progress;
    private final Button cancel;
    private final Button repair;

    @Inject
    public ListPart(Composite parent, PlugInsModel plugIns, Theme theme) {
        this.plugIns = plugIns;
        this.theme = theme;
        GridLayoutFactory.fillDefaults()
                .numColumns(5)
                .extendedMargins(24, 8, 18, 8)
                .spacing(8, 12)
                .applyTo(parent);
        Fields.button(parent, SWT.PUSH, Words.of("file")).addListener(SWT.Selection, event -> plugIns.chooseFile());
        Fields.button(parent, SWT.PUSH, Words.of("survey")).addListener(SWT.Selection, event -> plugIns.survey());
        Fields.button(parent, SWT.PUSH, Words.of("sites"))
                .addListener(SWT.Selection, event -> new SitesDialog(parent.getShell(), plugIns).open());
        progress = new ProgressBar(parent, SWT.INDETERMINATE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(40, SWT.DEFAULT)
                .applyTo(progress);
        cancel = Fields.button(parent, SWT.PUSH, Words.of("cancel"));
        cancel.addListener(SWT.Selection, event -> plugIns.queue().cancel());
        status = new Label(parent, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .span(5, 1)
                .grab(true, false)
                .hint(200, SWT.DEFAULT)
                .applyTo(status);
        repair = Fields.button(parent, SWT.PUSH, Words.of("repair"));
        repair.addListener(SWT.Selection, event -> plugIns.repair());
        GridDataFactory.swtDefaults().span(5, 1).applyTo(repair);
        sheet = new ScrollingScene(parent, theme, Words.of("list"), this);
        GridDataFactory.fillDefaults().span(5, 1).grab(true, true).applyTo(sheet.control());
        plugIns.follow(parent, this::update);
        update();
    }

    @Focus
    public void focus() {
        sheet.control().setFocus();
    }

    private void update() {
        InstallQueue queue = plugIns.queue();
        progress.setVisible(queue.isBusy());
        cancel.setVisible(queue.isBusy());
        repair.setVisible(plugIns.needsRepair());
        ((GridData) repair.getLayoutData()).exclude = !plugIns.needsRepair();
        status.setText(UiJobs.label(queue.words().isEmpty() && !queue.isBusy() ? Words.of("welcome") : queue.words()));
        status.setData("org.eclipse.e4.ui.css.CssClassName", queue.hasFailed() ? "error" : "help");
        status.reskin(SWT.NONE);
        status.getParent().layout();
        sheet.refresh();
    }

    @Override
    public int height(int width) {
        List<Item> items = plugIns.items();
        return items.size() * CARD
                + (int) items.stream().map(Item::section).distinct().count() * HEADING;
    }

    @Override
    public List<Node> nodes(int width, int from, int to, String hovered) {
        List<Node> nodes = new ArrayList<>();
        String chosen = plugIns.chosen().map(Item::id).orElse("");
        Set<Item.Section> headed = EnumSet.noneOf(Item.Section.class);
        int y = 0;
        for (Item item : plugIns.items()) {
            if (headed.add(item.section())) {
                nodes.add(SceneWidgets.line(
                        item.section().heading(),
                        TextStyle.of(13, theme.colors().faint()).bold(),
                        4,
                        y + HEADING * 0.6,
                        width));
                y += HEADING;
            }
            if (y + CARD > from && y < to) {
                nodes.add(card(item, width, item.id().equals(chosen), item.id().equals(hovered))
                        .at(0, y));
            }
            y += CARD;
        }
        return nodes;
    }

    private Node card(Item item, int width, boolean chosen, boolean hovered) {
        Colors colors = theme.colors();
        boolean off = item.installed().filter(each -> !each.enabled()).isPresent();
        Text detail = item.description().isEmpty()
                ? Text.join(" · ", item.installed().map(plugIns::contributions).orElse(List.of()))
                : item.description();
        TextStyle small = TextStyle.of(12, colors.ink());
        int badge = item.badge().isEmpty() ? 0 : theme.painter().width(item.badge(), small) + 22;
        Node tile = Node.group(
                Node.rect(42, 42, 10, off ? colors.line() : colors.brand()),
                Node.text(
                        Text.literal(item.name().toString().strip().replaceFirst("(?s)(.).*", "$1")),
                        TextStyle.of(21, off ? colors.faint() : colors.onBrand())
                                .bold()));
        Node pill = badge == 0
                ? Node.group()
                : Node.group(
                        Node.rect(
                                badge,
                                20,
                                4,
                                item.problems().isEmpty() && item.offer().isEmpty() ? colors.line() : colors.warning()),
                        Node.text(item.badge(), small));
        return SceneWidgets.choice(
                item.id(),
                Text.join(", ", List.of(item.name(), Text.literal(item.version()), item.badge())),
                SceneWidgets.box(
                        2,
                        2,
                        width - 4,
                        CARD - 10,
                        12,
                        chosen ? colors.chosen() : hovered ? colors.card().mix(colors.line(), 0.5) : colors.card()),
                plugIns.icon(item)
                        .map(icon -> Node.crop(icon, 42, 42, Outline.rect(42, 42, 10), 0, 0))
                        .orElse(tile)
                        .at(38, CARD / 2.0 - 3),
                SceneWidgets.line(
                        item.name(),
                        TextStyle.of(15, off ? colors.faint() : colors.ink()).bold(),
                        74,
                        21,
                        width - 100 - badge),
                Node.text(
                                detail,
                                TextStyle.of(12.5, colors.faint())
                                        .aligned(TextStyle.Align.START)
                                        .within(width - 90, 2))
                        .at(74, 53),
                pill.at(width - 14 - badge / 2.0, 21));
    }

    @Override
    public void activate(String key) {
        plugIns.choose(key);
    }
}
