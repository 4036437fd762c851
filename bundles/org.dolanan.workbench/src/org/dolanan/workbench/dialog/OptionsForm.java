package org.dolanan.workbench.dialog;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dolanan.api.option.Option;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Binder;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;

/** Fields for a list of options, made from what the options say of themselves. */
public final class OptionsForm {
    private final Map<String, Supplier<Object>> readers = new LinkedHashMap<>();
    private final Map<Control, List<String>> owners = new HashMap<>();
    private final Map<String, Object> initial;

    /**
     * Adds the fields to a two-column grid.
     *
     * @param values plain values, by key
     * @param edited told the key and plain value of each edit
     */
    public OptionsForm(
            Composite grid,
            List<Option<?>> options,
            Map<String, Object> values,
            OptionEditors editors,
            BiConsumer<String, Object> edited) {
        initial = values;
        Binder.grouped(options).forEach((heading, group) -> {
            int first = grid.getChildren().length;
            if (!heading.isEmpty()) {
                Fields.heading(grid, heading);
            }
            note(grid, first, group);
            group.forEach(option -> add(grid, option, editors, edited));
        });
    }

    private void add(Composite grid, Option<?> option, OptionEditors editors, BiConsumer<String, Object> edited) {
        int first = grid.getChildren().length;
        String key = option.key();
        Object value = initial.getOrDefault(key, option.initial());
        Runnable changed = () ->
                edited.accept(key, Objects.requireNonNull(readers.get(key)).get());
        readers.put(
                key,
                switch (option.kind()) {
                    case INTEGER -> number(grid, option, value, changed);
                    case FLAG -> flag(grid, option, value, changed);
                    case CHOICE, PICTURE -> choice(grid, option, value, changed);
                    case INTEGERS, TEXTS -> written(grid, option, value, changed);
                    case PART, PARTS, GRID -> inDialog(grid, option, value, editors, changed);
                });
        Fields.help(grid, option.help());
        note(grid, first, List.of(option));
    }

    /** Notes which options the controls from one on are there for. */
    private void note(Composite grid, int first, List<Option<?>> options) {
        Control[] children = grid.getChildren();
        for (int i = first; i < children.length; i++) {
            owners.put(children[i], options.stream().map(option -> option.key()).toList());
        }
    }

    /** Hides these options, and the headings that have no other, and shows the rest. The form must then be laid out again. */
    public void hide(Set<String> keys) {
        owners.forEach((control, own) -> {
            boolean hidden = keys.containsAll(own);
            control.setVisible(!hidden);
            if (control.getLayoutData() instanceof GridData data) {
                data.exclude = hidden;
            }
        });
    }

    /** The plain values that differ from those that the form began with. */
    public Map<String, Object> changes() {
        Map<String, Object> changes = new LinkedHashMap<>();
        readers.forEach((key, reader) -> {
            if (!typed(reader.get()).equals(typed(initial.getOrDefault(key, "")))) {
                changes.put(key, reader.get());
            }
        });
        return changes;
    }

    private static Supplier<Object> number(Composite grid, Option<?> option, Object value, Runnable changed) {
        Spinner spinner = Fields.row(grid, option.label(), () -> new Spinner(grid, SWT.BORDER));
        spinner.setValues(
                (value instanceof Number number ? number : (Number) option.initial()).intValue(),
                option.min(),
                option.max(),
                0,
                1,
                10);
        // GTK complains of a spinner that is narrower than its digits, as one would be while its form is folded away.
        ((GridData) spinner.getLayoutData()).minimumWidth = spinner.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
        spinner.addListener(SWT.Selection, event -> changed.run());

        return () -> spinner.getSelection();
    }

    private static Supplier<Object> flag(Composite grid, Option<?> option, Object value, Runnable changed) {
        Button box = Fields.row(grid, option.label(), () -> new Button(grid, SWT.CHECK));
        box.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = option.label().toString()));
        box.setSelection(value.equals(true));
        box.addListener(SWT.Selection, event -> changed.run());
        return () -> box.getSelection();
    }

    private static Supplier<Object> choice(Composite grid, Option<?> option, Object value, Runnable changed) {
        Set<String> names = new LinkedHashSet<>(option.choices().keySet());
        names.add(value.toString());
        Function<String, Text> label = name -> option.choices().containsKey(name)
                ? option.choiceLabel(name)
                : option.kind() == Option.Kind.PICTURE ? Words.of("form.own") : Text.literal(name);
        return Fields.choice(grid, option.label(), List.copyOf(names), label, value.toString(), name -> changed.run())
                ::get;
    }

    /** Lists and parts are typed as in a variant file, because parts have options of their own. */
    private static Supplier<Object> inDialog(
            Composite grid, Option<?> option, Object value, OptionEditors editors, Runnable changed) {
        AtomicReference<Object> held = new AtomicReference<>(value);
        Button button =
                Fields.row(grid, option.label(), () -> Fields.button(grid, SWT.PUSH, editors.summary(option, value)));
        button.addListener(
                SWT.Selection,
                event -> editors.edit(grid.getShell(), option, held.get(), edited -> {
                    held.set(edited);
                    if (!button.isDisposed()) {
                        button.setText(UiJobs.label(editors.summary(option, edited)));
                    }
                    changed.run();
                }));
        return held::get;
    }

    private static Supplier<Object> written(Composite grid, Option<?> option, Object value, Runnable changed) {
        org.eclipse.swt.widgets.Text field = Fields.text(grid, option.label(), typed(value));
        field.addListener(SWT.DefaultSelection, event -> changed.run());
        field.addListener(SWT.FocusOut, event -> changed.run());
        return () -> TomlValues.parse(field.getText().isBlank() ? "[]" : field.getText());
    }

    /** A plain value as a field shows it. */
    public static String typed(Object value) {
        return TomlValues.format(
                value instanceof List<?> list && list.size() == 1 ? Objects.requireNonNull(list.get(0)) : value);
    }
}
