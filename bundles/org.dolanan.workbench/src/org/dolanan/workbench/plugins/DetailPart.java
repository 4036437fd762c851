package org.dolanan.workbench.plugins;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Problem;
import org.dolanan.mods.PlugIn;
import org.dolanan.mods.site.Address;
import org.dolanan.workbench.dialog.Fields;
import org.dolanan.workbench.play.GameStarter;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The right of the page: all about the chosen plug-in, and what can be done with it. */
public final class DetailPart {
    private final PlugInsModel plugIns;
    private final GameStarter games;
    private final Composite buttons;
    private final StyledText facts;
    private List<String> offered = List.of();

    @Inject
    public DetailPart(Composite parent, PlugInsModel plugIns, GameStarter games) {
        this.plugIns = plugIns;
        this.games = games;
        GridLayoutFactory.fillDefaults()
                .extendedMargins(18, 24, 18, 12)
                .spacing(0, 14)
                .applyTo(parent);
        buttons = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(6).applyTo(buttons);
        GridDataFactory.fillDefaults().grab(true, false).hint(200, SWT.DEFAULT).applyTo(buttons);
        facts = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        facts.setAlwaysShowScrollBars(false);
        facts.setLineSpacing(3);
        GridDataFactory.fillDefaults().grab(true, true).hint(200, 200).applyTo(facts);
        plugIns.follow(parent, this::update);
        update();
    }

    @Focus
    public void focus() {
        if (!buttons.setFocus()) {
            facts.setFocus();
        }
    }

    private void update() {
        Optional<Item> item = plugIns.chosen();
        List<String> wanted = item.map(this::actions).orElse(List.of());
        if (!wanted.equals(offered)) {
            boolean hadFocus = Arrays.stream(buttons.getChildren()).anyMatch(Control::isFocusControl);
            offered = wanted;
            Fields.clear(buttons);
            wanted.forEach(action -> Fields.button(buttons, SWT.PUSH, Words.of(action))
                    .addListener(SWT.Selection, event -> plugIns.chosen().ifPresent(now -> act(action, now))));
            buttons.getParent().layout(true, true);
            if (hadFocus) {
                focus();
            }
        }
        facts.setText("");
        item.ifPresent(this::describe);
    }

    /** Update comes last, because its offer may arrive late and must not move the others. */
    private List<String> actions(Item item) {
        List<String> actions = new ArrayList<>();
        plugIns.playable(item).ifPresent(variant -> actions.add("play"));
        item.installed().ifPresent(plugIn -> {
            actions.add(plugIn.enabled() ? "disable" : "enable");
            plugIn.previous().ifPresent(version -> actions.add("rollback"));
            plugIn.release().ifPresent(release -> actions.add("remove"));
        });
        item.offer().ifPresent(offer -> actions.add(item.installed().isPresent() ? "update" : "install"));
        return actions;
    }

    private void act(String action, Item item) {
        switch (action) {
            case "play" -> plugIns.playable(item).ifPresent(games::play);
            case "enable" -> plugIns.enable(item.id());
            case "disable" -> plugIns.disable(item.id());
            case "rollback" -> plugIns.rollBack(item.id());
            case "remove" -> plugIns.remove(item);
            default -> item.offer().ifPresent(plugIns::install);
        }
    }

    private void describe(Item item) {
        List<Text> head = new ArrayList<>(List.of(item.description(), Words.of("fact.version", item.version())));
        head.add(item.vendor().isEmpty() ? Text.empty() : Words.of("fact.vendor", item.vendor()));
        item.installed().flatMap(PlugIn::previous).ifPresent(version -> head.add(Words.of("fact.previous", version)));
        item.offer()
                .ifPresent(offer -> head.add(Words.of(
                        "fact.offer", offer.version(), place(offer.site().text()))));
        section(item.name(), head);
        section(
                Words.of("section.problems"),
                item.problems().stream().map(Problem::text).toList());
        item.installed().ifPresent(plugIn -> {
            List<PlugIn> all = plugIns.installed();
            section(Words.of("section.gives"), plugIns.contributions(plugIn));
            section(
                    Words.of("section.needs"),
                    Stream.concat(
                                    Stream.of(Words.of("fact.api")),
                                    plugIn.needs(all).stream().map(PlugIn::name))
                            .toList());
            section(
                    Words.of("section.needed"),
                    all.stream()
                            .filter(other -> other.needs(all).contains(plugIn))
                            .map(PlugIn::name)
                            .toList());
            section(
                    Words.of("section.source"),
                    List.of(plugIn.release()
                            .map(release -> place(release.source()))
                            .orElse(Words.of("fact.shipped"))));
            section(
                    Words.of("section.makers"),
                    List.of(
                            Words.of("fact.id", item.id()),
                            plugIn.release()
                                    .map(release -> Words.of("fact.sha", release.sha256()))
                                    .orElse(Text.empty())));
        });
    }

    private static Text place(String source) {
        return source.equals(Address.INCLUDED) ? Words.of("included") : Text.literal(source);
    }

    private void section(Text title, List<Text> lines) {
        if (!lines.isEmpty()) {
            int start = facts.getCharCount();
            facts.append(title + "\n" + Text.join("\n", lines) + "\n\n");
            facts.setStyleRange(new StyleRange(start, title.toString().length(), null, null, SWT.BOLD));
        }
    }
}
