package org.dolanan.workbench.lab;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.dolanan.core.player.Effort;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** A tool's settings, two to a row. A screen reader takes each field's name from the label before it. */
final class ToolSettings {
    private static final int LARGEST_SEED = 999_999_999;

    private final Composite grid;

    ToolSettings(Composite parent) {
        grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(10, 6).applyTo(grid);
        GridDataFactory.fillDefaults().span(4, 1).grab(true, false).applyTo(grid);
    }

    Composite control() {
        return grid;
    }

    <C extends Control> C field(String key, int columns, Function<Composite, C> factory) {
        new Label(grid, SWT.NONE).setText(UiJobs.label(Words.of(key)));
        C control = factory.apply(grid);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .span(columns, 1)
                .grab(true, false)
                .hint(110, SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    Combo list(String key) {
        return field(key, 1, parent -> new Combo(parent, SWT.READ_ONLY));
    }

    IntSupplier number(String key, int value, int least, int most) {
        Spinner spinner = field(key, 1, parent -> new Spinner(parent, SWT.BORDER));
        spinner.setValues(value, least, most, 0, 1, 10);
        return spinner::getSelection;
    }

    IntSupplier seed() {
        return number("seed", 1, 0, LARGEST_SEED);
    }

    /** A choice of times in milliseconds, where 0 stands for each player's own budget. */
    Supplier<Effort> time(String key, long usual, long... choices) {
        Combo combo = list(key);
        for (long millis : choices) {
            combo.add(Words.of(millis == 0 ? "time.own" : "time.seconds", millis / 1000.0)
                    .toString());
        }
        combo.select(Arrays.binarySearch(choices, usual));
        return () -> Effort.ofTime(Duration.ofMillis(choices[combo.getSelectionIndex()]));
    }
}
