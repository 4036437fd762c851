package org.dolanan.workbench.invite;

import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dolanan.api.text.Text;
import org.dolanan.core.match.Match;
import org.dolanan.core.text.Words;
import org.dolanan.web.Invitation;
import org.dolanan.web.QrPicture;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.canvas.UiListeners;
import org.dolanan.workbench.dialog.Fields;
import org.dolanan.workbench.dialog.FormDialog;
import org.dolanan.workbench.work.TextClipboard;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** An invitation's links, each with its QR code, and who has come. */
final class LinksDialog extends FormDialog {
    static final int CLOSE_INVITATION = IDialogConstants.CLIENT_ID;

    private static final int CODE = 190;

    private final Theme theme;
    private final Invitation invitation;

    private final UiListeners presence;

    LinksDialog(Shell parent, Theme theme, Invitation invitation, UiListeners presence) {
        super(parent, Words.of("invitation"));
        this.theme = theme;
        this.invitation = invitation;

        this.presence = presence;
    }

    @Override
    protected void fill(Composite grid) {
        Map<String, Text> names = new LinkedHashMap<>();
        invitation
                .seats()
                .forEach(seat -> names.put(
                        seat.toString(),
                        Words.of(invitation.seats().size() > 1 ? "link.seat" : "link.play", seat + 1)));
        names.put(Integer.toString(Match.NOBODY), Words.of("link.watch"));
        List<Consumer<String>> show = new ArrayList<>();
        Supplier<String> chosen = Fields.choice(
                grid,
                Words.of("link.for"),
                List.copyOf(names.keySet()),
                id -> names.getOrDefault(id, Text.empty()),
                "",
                id -> show.get(0).accept(id));
        org.eclipse.swt.widgets.Text address = Fields.text(grid, Words.of("link"), "");
        address.setEditable(false);
        Composite beside = Fields.row(grid, Text.empty(), () -> new Composite(grid, SWT.NONE));
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(14, 8).applyTo(beside);
        SceneCanvas code = new SceneCanvas(beside, SWT.NO_FOCUS, theme, Words.of("link"), key -> {});
        GridDataFactory.swtDefaults().span(1, 2).hint(CODE, CODE).applyTo(code.control());
        Button copy = Fields.action(beside, Words.of("copy"), Text.empty(), () -> {
            TextClipboard.put(address.getText());
            address.setFocus();
            address.selectAll();
        });
        Label who = new Label(beside, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, SWT.DEFAULT).applyTo(who);
        show.add(id -> {
            URI link = invitation.link(Integer.parseInt(id));
            address.setText(link.toString());
            code.show(QrPicture.of(link));
        });
        show.get(0).accept(chosen.get());
        Runnable update = () -> who.setText(UiJobs.label(Invitations.presence(invitation)));
        presence.add(who, update);
        update.run();
        Fields.help(grid, Invitation.caution());
        copy.setFocus();
    }

    @Override
    protected void createButtonsForButtonBar(@Nullable Composite parent) {
        createButton(parent, CLOSE_INVITATION, Words.of("close").toString(), false);
        createButton(parent, OK, Words.of("back").toString(), true);
    }

    @Override
    protected void buttonPressed(int button) {
        setReturnCode(button);
        close();
    }
}
