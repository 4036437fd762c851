package org.dolanan.workbench.side;

import java.util.Optional;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.play.GameTabs;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Scale;

/** A slider that goes through the game in front, move by move or tick by tick. */
final class Scrubber {
    /** A drag sends at most one place in this time, since each may replay some moves. */
    private static final int PACE_MILLIS = 40;

    private final Scale scale;
    private final GameTabs tabs;
    private boolean due;
    private boolean dragging;

    Scrubber(Composite parent, GameTabs tabs) {
        this.tabs = tabs;
        scale = new Scale(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(scale);
        scale.setToolTipText(Words.of("scrubber").toString());
        scale.getAccessible()
                .addAccessibleListener(
                        AccessibleListener.getNameAdapter(event -> event.result = scale.getToolTipText()));
        scale.addListener(SWT.Selection, event -> {
            if (!due) {
                due = true;
                scale.getDisplay().timerExec(PACE_MILLIS, this::send);
            }
        });
        scale.addListener(SWT.MouseDown, event -> dragging = true);
        scale.addListener(SWT.MouseUp, event -> dragging = false);
        tabs.follow(scale, this::update);
        update();
    }

    private void send() {
        due = false;
        if (!scale.isDisposed()) {
            int place = scale.getSelection();
            tabs.active().ifPresent(board -> board.live().tell(session -> session.goTo(place)));
        }
    }

    private void update() {
        Optional<Snapshot> now = tabs.snapshot();
        int length = now.map(found -> found.match().length()).orElse(0);
        scale.setEnabled(length > 0
                && now.filter(found -> found.game().hasGuests()
                                && found.standing().finished().isEmpty())
                        .isEmpty());
        if (!due && !dragging) {
            scale.setMaximum(Math.max(1, length));
            int second =
                    now.map(found -> found.game().ruleset().ticksPerSecond()).orElse(0);
            scale.setIncrement(Math.max(1, second / 4));
            scale.setPageIncrement(Math.max(5, second * 5));
            scale.setSelection(now.map(found -> found.match().played()).orElse(0));
        }
    }
}
