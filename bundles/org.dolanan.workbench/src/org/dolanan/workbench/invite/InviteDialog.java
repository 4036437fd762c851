package org.dolanan.workbench.invite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.text.Words;
import org.dolanan.web.Invitation;
import org.dolanan.web.Network;
import org.dolanan.workbench.dialog.Fields;
import org.dolanan.workbench.dialog.FormDialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Asks which seats are the guests', and which network they come by. Nothing listens before that is answered. */
final class InviteDialog extends FormDialog {
    private final Snapshot game;
    private final BiConsumer<List<Integer>, Network> invite;
    private final List<Network> networks = Network.all();
    private final List<Button> seats = new ArrayList<>();
    private Supplier<String> network = () -> "0";

    InviteDialog(Shell parent, Snapshot game, BiConsumer<List<Integer>, Network> invite) {
        super(parent, Words.of("invite"));
        this.game = game;
        this.invite = invite;
    }

    @Override
    protected void fill(Composite grid) {
        Fields.paragraph(grid, Words.of("how"));
        int count = game.names().size();
        for (int seat = 0; seat < count; seat++) {
            Text name = Words.of("seat", seat + 1, game.names().get(seat));
            seats.add(Fields.row(
                    grid, seat == 0 ? Words.of("seats") : Text.empty(), () -> Fields.button(grid, SWT.CHECK, name)));
        }
        seats.get((game.game().firstPerson() + 1) % count).setSelection(true);
        network = Fields.choice(
                grid,
                Words.of("network"),
                IntStream.range(0, networks.size()).mapToObj(Integer::toString).toList(),
                id -> networks.get(Integer.parseInt(id)).name(),
                "0",
                id -> {});
        Fields.help(grid, Invitation.caution());
    }

    @Override
    protected void createButtonsForButtonBar(@Nullable Composite parent) {
        createButton(parent, OK, Words.of("make").toString(), true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
    }

    @Override
    protected void okPressed() {
        List<Integer> chosen = IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).getSelection())
                .boxed()
                .toList();
        if (chosen.isEmpty()) {
            complain(Words.of("seats.none"));
            return;
        }
        try {
            invite.accept(chosen, networks.get(Integer.parseInt(network.get())));
            super.okPressed();
        } catch (BadInputException e) {
            complain(e.reason());
        }
    }
}
