package org.dolanan.workbench.dialog;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Who plays: for each seat a person with a name, or the computer at a level. */
final class SeatsForm {
    private static final int LONGEST_NAME = 24;

    private record Seat(Supplier<String> player, Supplier<String> name) {}

    private final Composite grid;
    private final Catalog catalog;
    private final Runnable edited;
    private final List<Seat> seats = new ArrayList<>();
    private List<String> offered = List.of();

    /** The listener hears of each change to the seats. */
    SeatsForm(Composite parent, Catalog catalog, GameInProgress like, Runnable edited) {
        grid = Fields.grid(parent);
        this.catalog = catalog;
        this.edited = edited;
        show(like);
    }

    /** Takes up other rules. Seats that remain keep their players if those can still play, and the others get the given ones. */
    void show(GameInProgress usual) {
        List<String> choices = ComputerSpec.choices(catalog, usual.ruleset());
        int count = usual.players().size();
        if (count == seats.size() && choices.equals(offered)) {
            return;
        }
        List<String> players = players();
        List<String> names = names();
        offered = choices;
        seats.clear();
        Fields.clear(grid);
        for (int seat = 0; seat < count; seat++) {
            boolean kept = seat < players.size() && choices.contains(players.get(seat));
            add(
                    count == 1 ? Words.of("seat.only") : Words.of("seat", seat + 1),
                    kept ? players.get(seat) : usual.players().get(seat),
                    kept ? names.get(seat) : usual.name(seat),
                    count > 1);
        }
    }

    /** Under the list stands a person's name, or what a level plays like. */
    private void add(Text label, String player, String name, boolean named) {
        boolean guest = player.equals(GameInProgress.GUEST);
        List<Consumer<String>> follow = new ArrayList<>();
        Supplier<String> chosen = Fields.choice(
                grid, label, guest ? List.of(player) : offered, id -> ComputerSpec.nameOf(id, catalog), player, id -> {
                    follow.get(0).accept(id);
                    edited.run();
                });
        Composite below = Fields.row(grid, Text.empty(), () -> new Composite(grid, SWT.NONE));
        StackLayout stack = new StackLayout();
        below.setLayout(stack);
        org.eclipse.swt.widgets.Text field = new org.eclipse.swt.widgets.Text(below, SWT.BORDER);
        field.setTextLimit(LONGEST_NAME);
        field.setText(name);
        field.setMessage(Words.of("seat.name.blank").toString());
        field.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = Words.of("seat.name", label).toString()));
        field.addListener(SWT.Modify, event -> edited.run());
        Label help = new Label(below, SWT.WRAP);
        help.setData("org.eclipse.e4.ui.css.CssClassName", "help");
        Predicate<String> hasName = id -> named && (id.equals(GameInProgress.HUMAN) || guest);
        follow.add(id -> {
            help.setText(UiJobs.label(ComputerSpec.describe(id)));
            stack.topControl = hasName.test(id) ? field : help;
            below.layout();
        });
        follow.get(0).accept(chosen.get());
        seats.add(new Seat(
                chosen, () -> hasName.test(chosen.get()) ? field.getText().strip() : ""));
    }

    List<String> players() {
        return seats.stream().map(seat -> seat.player().get()).toList();
    }

    List<String> names() {
        return seats.stream().map(seat -> seat.name().get()).toList();
    }
}
