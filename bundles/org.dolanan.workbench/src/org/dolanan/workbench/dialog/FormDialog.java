package org.dolanan.workbench.dialog;

import org.dolanan.api.text.Text;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** A dialog whose form scrolls, with a line for what is wrong with it. */
@SuppressWarnings("null")
public abstract class FormDialog extends Dialog {
    private static final int WIDTH = 560;

    private final Text title;
    private ScrolledComposite scroller;
    private Label error;

    protected FormDialog(Shell parent, Text title) {
        super(parent);
        this.title = title;
    }

    /** Adds the fields to a two-column grid. */
    protected abstract void fill(Composite grid);

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(title.toString());
        Composite area = (Composite) super.createDialogArea(parent);
        scroller = Fields.scroller(area);
        Composite grid = Fields.grid(scroller);
        ((GridLayout) grid.getLayout()).marginRight = 22;
        scroller.setContent(grid);
        error = new Label(area, SWT.WRAP);
        fill(grid);
        int height = Math.min(
                Math.max(leastHeight(), grid.computeSize(WIDTH, SWT.DEFAULT).y + 8),
                getShell().getMonitor().getClientArea().height * 3 / 5);
        GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, height).applyTo(scroller);
        error.setData("org.eclipse.e4.ui.css.CssClassName", "error");
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(WIDTH, SWT.DEFAULT)
                .applyTo(error);
        return area;
    }

    final boolean isOpen() {
        return getShell() != null && !getShell().isDisposed();
    }

    /** Lays the form out again after its fields changed. */
    protected final void reflow() {

        Fields.reflow(scroller);
    }

    /** The same, after making the window as tall as its form needs and the screen allows. */
    protected final void grow() {
        Rectangle screen = getShell().getMonitor().getClientArea();
        Rectangle bounds = getShell().getBounds();
        int lacking = scroller.getContent().computeSize(scroller.getClientArea().width, SWT.DEFAULT, true).y
                - scroller.getClientArea().height;
        bounds.height = Math.max(bounds.height, Math.min(bounds.height + lacking, screen.height * 9 / 10));
        getShell().setBounds(getConstrainedShellBounds(bounds));
        reflow();
    }

    protected final void complain(Text words) {
        if (isOpen()) {
            error.setText(UiJobs.label(words));
            error.getParent().layout(true);
        }
    }

    /** The room to leave for a form that will grow. */
    protected int leastHeight() {
        return 0;
    }
}
