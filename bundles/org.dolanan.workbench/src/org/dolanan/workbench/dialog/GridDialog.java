package org.dolanan.workbench.dialog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dolanan.api.option.GridLetter;
import org.dolanan.api.option.Option;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.api.text.Text;
import org.dolanan.core.present.SceneInput;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.GridRows;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.SceneWidgets;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;

/** Lets people paint a drawn board, by clicking or dragging, or with the arrow keys and Space. */
final class GridDialog extends FormDialog implements SceneInput {
    private static final int USUAL_SIDE = 8;
    private static final double SQUARE = 40;

    private final Theme theme;
    private final Option<?> option;
    private final List<GridLetter> letters;
    private final Consumer<Object> edited;

    /** By key, so that making the board smaller and larger again loses nothing. */
    private final Map<String, Character> painted = new HashMap<>();

    private int columns = USUAL_SIDE;
    private int rows = USUAL_SIDE;
    private char brush;
    private boolean dragging;
    private Runnable redraw = () -> {};

    GridDialog(Shell parent, Theme theme, Option<?> option, List<String> drawn, Consumer<Object> edited) {
        super(parent, option.label());
        this.theme = theme;
        this.option = option;
        this.edited = edited;
        letters = GridRows.letters(option);
        brush = letters.get(Math.min(1, letters.size() - 1)).letter();
        for (int row = 0; row < drawn.size(); row++) {
            rows = drawn.size();
            columns = Math.max(1, drawn.get(0).length());
            for (int column = 0; column < drawn.get(row).length(); column++) {
                painted.put(key(row, column), drawn.get(row).charAt(column));
            }
        }
    }

    private static String key(int row, int column) {
        return row + "," + column;
    }

    @Override
    protected void fill(Composite grid) {
        Composite sizes = Fields.buttons(grid);
        size(sizes, Words.of("grid.columns"), columns, value -> columns = value);
        size(sizes, Words.of("grid.rows"), rows, value -> rows = value);
        Fields.action(sizes, Words.of("grid.none"), Text.empty(), () -> {
            close();
            edited.accept(List.of());
        });
        Composite brushes = Fields.buttons(grid);
        for (GridLetter letter : letters) {
            Button button = Fields.button(brushes, SWT.RADIO, Words.of("grid.brush", letter.name(), letter.letter()));
            button.setSelection(letter.letter() == brush);
            button.addListener(SWT.Selection, event -> brush = button.getSelection() ? letter.letter() : brush);
        }
        SceneCanvas canvas = new SceneCanvas(grid, SWT.NONE, theme, option.label(), this);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(280, 330)
                .applyTo(canvas.control());
        canvas.control().addListener(SWT.MouseDown, event -> dragging = event.button == 1);
        canvas.control().addListener(SWT.MouseUp, event -> dragging = false);
        redraw = () -> canvas.show(scene());
        redraw.run();
    }

    private void size(Composite parent, Text label, int value, IntConsumer changed) {
        new Label(parent, SWT.NONE).setText(UiJobs.label(label));
        Spinner spinner = new Spinner(parent, SWT.BORDER);
        spinner.setValues(value, 1, option.max(), 0, 1, 5);
        spinner.addListener(SWT.Selection, event -> {
            changed.accept(spinner.getSelection());
            redraw.run();
        });
    }

    private GridLetter letterAt(int row, int column) {
        char letter = painted.getOrDefault(key(row, column), letters.get(0).letter());
        return letters.stream()
                .filter(each -> each.letter() == letter)
                .findFirst()
                .orElse(letters.get(0));
    }

    private Scene scene() {
        List<Node> nodes = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                GridLetter letter = letterAt(row, column);
                Color ink = (letter.rgb() >> 8 & 0xFF) > 140 ? Color.BLACK : Color.WHITE;
                nodes.add(SceneWidgets.choice(
                                key(row, column),
                                Words.of("grid.square", row + 1, column + 1, letter.name()),
                                Node.rect(SQUARE - 2, SQUARE - 2, 5, Color.rgb(letter.rgb())),
                                Node.text(
                                        Text.literal(String.valueOf(letter.letter())),
                                        TextStyle.of(16, ink.withAlpha(0.7))))
                        .at((column + 0.7) * SQUARE, (row + 0.7) * SQUARE));
            }
        }
        return Scene.of((columns + 0.4) * SQUARE, (rows + 0.4) * SQUARE, nodes);
    }

    @Override
    public void activate(String key) {
        if (!key.isEmpty() && !Objects.equals(painted.put(key, brush), brush)) {
            redraw.run();
        }
    }

    @Override
    public void hover(String key) {
        if (dragging) {
            activate(key);
        }
    }

    @Override
    protected void okPressed() {
        super.okPressed();
        edited.accept(IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> String.valueOf(letterAt(row, column).letter()))
                        .collect(Collectors.joining()))
                .toList());
    }
}
