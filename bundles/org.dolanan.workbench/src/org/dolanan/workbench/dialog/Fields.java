package org.dolanan.workbench.dialog;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Spinner;

/** The rows of a two-column form. A screen reader takes each field's name from the label before it. */
public final class Fields {
    private static final int WHEEL_POINTS = 16;

    private Fields() {}

    public static Composite grid(Composite parent) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(14, 8).applyTo(grid);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .span(parent.getLayout() instanceof GridLayout outer ? outer.numColumns : 1, 1)
                .applyTo(grid);
        return grid;
    }

    /** A label, and then the control that a factory makes. */
    public static <C extends Control> C row(Composite grid, Text label, Supplier<C> factory) {
        Label name = new Label(grid, SWT.WRAP);
        name.setText(UiJobs.label(label));
        GridDataFactory.swtDefaults().hint(170, SWT.DEFAULT).applyTo(name);
        C control = factory.get();
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(280, SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    public static org.eclipse.swt.widgets.Text text(Composite grid, Text label, String value) {
        org.eclipse.swt.widgets.Text field = row(grid, label, () -> new org.eclipse.swt.widgets.Text(grid, SWT.BORDER));
        field.setText(value);
        return field;
    }

    /** A list to choose one of some ids from. Answers with a way to read the choice. */
    public static Supplier<String> choice(
            Composite grid,
            Text label,
            List<String> ids,
            Function<String, Text> names,
            String chosen,
            Consumer<String> changed) {
        Combo combo = row(grid, label, () -> new Combo(grid, SWT.READ_ONLY));
        ids.forEach(id -> combo.add(names.apply(id).toString()));
        combo.select(Math.max(0, ids.indexOf(chosen)));
        combo.addListener(SWT.Selection, event -> changed.accept(ids.get(combo.getSelectionIndex())));

        return () -> ids.get(combo.getSelectionIndex());
    }

    public static Button button(Composite parent, int style, Text label) {
        Button button = new Button(parent, style);
        button.setText(UiJobs.label(label));
        return button;
    }

    /** A line of help under the field before it. */
    public static void help(Composite grid, Text words) {
        if (!words.isEmpty()) {
            new Label(grid, SWT.NONE).setLayoutData(new GridData());
            Label help = new Label(grid, SWT.WRAP);
            help.setData("org.eclipse.e4.ui.css.CssClassName", "help");
            help.setText(UiJobs.label(words));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(280, SWT.DEFAULT)
                    .indent(2, -5)
                    .applyTo(help);
        }
    }

    public static void heading(Composite grid, Text words) {
        Label heading = new Label(grid, SWT.WRAP);
        heading.setData("org.eclipse.e4.ui.css.CssClassName", "heading");
        heading.setText(UiJobs.label(words));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(280, SWT.DEFAULT)
                .indent(0, 8)
                .applyTo(heading);
    }

    /** Words across both columns. */
    public static Label paragraph(Composite grid, Text words) {
        Label label = new Label(grid, SWT.WRAP);
        label.setText(UiJobs.label(words));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(280, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    public static void clear(Composite grid) {
        Arrays.stream(grid.getChildren()).forEach(Control::dispose);
    }

    /** Makes the wheel scroll a form, and never change the fields that pass under the pointer. */
    public static void keepWheelForScrolling(Display display) {
        display.addFilter(SWT.MouseVerticalWheel, event -> {
            if (event.widget instanceof Spinner || event.widget instanceof Combo || event.widget instanceof Scale) {
                event.doit = false;
                Stream.iterate(((Control) event.widget).getParent(), Objects::nonNull, Composite::getParent)
                        .filter(ScrolledComposite.class::isInstance)
                        .map(ScrolledComposite.class::cast)
                        .findFirst()
                        .ifPresent(
                                scroller -> scroller.setOrigin(0, scroller.getOrigin().y - event.count * WHEEL_POINTS));
            }
        });
    }

    /** A grid that is hidden behind a button until that is pressed. */
    public static Composite folded(Composite grid, Text label, Runnable changed) {
        Button button = button(buttons(grid), SWT.PUSH, label);
        Composite inner = grid(grid);
        inner.setVisible(false);
        ((GridData) inner.getLayoutData()).exclude = true;
        button.addListener(SWT.Selection, event -> {
            ((GridData) inner.getLayoutData()).exclude = false;
            ((GridData) button.getParent().getLayoutData()).exclude = true;
            inner.setVisible(true);
            inner.setFocus();
            button.getParent().setVisible(false);
            changed.run();
        });
        return inner;
    }

    /** A pane that scrolls a form, which is to be set as its content. */
    public static ScrolledComposite scroller(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        // GTK would hide the bar, which is the only sign that the form goes on.
        scroller.setScrollbarsMode(SWT.NONE);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.addListener(SWT.Resize, event -> reflow(scroller));
        return scroller;
    }

    /** Lays a scrolling form out again, once it has a width. */
    public static void reflow(ScrolledComposite scroller) {
        int width = scroller.getClientArea().width;
        if (width > 1 && scroller.getContent() instanceof Composite grid) {
            scroller.setMinHeight(grid.computeSize(width, SWT.DEFAULT, true).y);
            grid.layout(true, true);
        }
    }

    /** A row of buttons across a form, which wraps where it is too long. */
    public static Composite buttons(Composite grid) {
        Composite row = new Composite(grid, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(6).center(true).applyTo(row);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(280, SWT.DEFAULT)
                .applyTo(row);
        return row;
    }

    /** A button that does something. Where several have one label, the subject tells a screen reader which this is. */
    public static Button action(Composite parent, Text label, Text subject, Runnable action) {
        Button button = button(parent, SWT.PUSH, label);
        button.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event ->
                        event.result = Text.join(": ", List.of(label, subject)).toString()));
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    /** The form that fills a scroller, with a margin. */
    public static Composite page(ScrolledComposite scroller) {
        Composite grid = grid(scroller);
        GridLayoutFactory.createFrom((GridLayout) grid.getLayout())
                .extendedMargins(8, 16, 10, 10)
                .applyTo(grid);
        scroller.setContent(grid);
        return grid;
    }
}
