package org.dolanan.workbench.side;

import java.util.List;
import java.util.Optional;
import org.dolanan.api.scene.Color;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.RuleText;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Colors;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.paint.Painter;
import org.dolanan.workbench.work.LatestQuery;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** Rule text, with what differs from its parent marked. */
public final class RulesView {
    private record Page(Text title, Text description, List<RuleText.Line> lines, Text parent) {}

    private static final Page EMPTY = new Page(Text.empty(), Words.of("rules.none"), List.of(), Text.empty());

    private final Host host;
    private final Theme theme;

    private final StyledText text;
    private final LatestQuery reader;
    private Optional<Ruleset> shown = Optional.empty();
    private Page page = EMPTY;

    public RulesView(Composite parent, Host host, Theme theme, UiJobs jobs) {
        this.host = host;
        this.theme = theme;

        reader = new LatestQuery(jobs, parent);
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        text.setMargins(14, 12, 12, 12);
        text.setAlwaysShowScrollBars(false);
        text.setCaret(null);
        text.addListener(SWT.Traverse, event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);

        theme.follow(parent, () -> show(page));
        show(EMPTY);
    }

    public void focus() {
        text.setFocus();
    }

    public void setRules(Optional<Ruleset> playing) {
        if (!playing.equals(shown)) {
            shown = playing;
            reader.ask(
                    () -> playing.map(this::read).orElse(EMPTY),
                    this::show,
                    why -> show(new Page(Text.empty(), why, List.of(), Text.empty())));
        }
    }

    private Page read(Ruleset ruleset) {
        Catalog catalog = host.catalog();
        Optional<Variant> variant = catalog.variants().stream()
                .filter(each -> each.id().equals(ruleset.variant()))
                .findFirst();
        Optional<Ruleset> parent = RuleText.baseline(catalog, ruleset);
        return new Page(
                ruleset.title(),
                variant.map(found -> Text.join(
                                "\n",
                                List.of(
                                        found.description(),
                                        found.region().isEmpty()
                                                ? Text.empty()
                                                : Words.of("rules.region", found.region()),
                                        found.source().isEmpty()
                                                ? Text.empty()
                                                : Words.of("rules.source", found.source()))))
                        .orElse(Text.empty()),
                RuleText.of(ruleset, parent),
                parent.map(Ruleset::name).orElse(Text.empty()));
    }

    private void show(Page wanted) {
        page = wanted;
        Colors colors = theme.colors();
        text.setText("");
        paragraph(page.title(), colors.ink(), SWT.BOLD, false);
        paragraph(page.description(), colors.faint(), SWT.NORMAL, false);
        if (page.lines().stream().anyMatch(RuleText.Line::changed)) {
            paragraph(Words.of("rules.changed", page.parent()), colors.faint(), SWT.ITALIC, false);
        }
        page.lines().forEach(line -> paragraph(line.text(), colors.ink(), SWT.NORMAL, line.changed()));
    }

    private void paragraph(Text words, Color color, int fontStyle, boolean marked) {
        if (!words.isEmpty()) {
            String line = (marked ? "* " : "") + words;
            int start = text.getCharCount();
            text.append(line + "\n\n");
            text.setStyleRange(new StyleRange(
                    start,
                    line.length(),
                    Painter.swt(color),
                    marked ? Painter.swt(theme.colors().chosen()) : null,
                    fontStyle));
        }
    }
}
