package org.dolanan.workbench;

import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * Gives the keyboard to some control when a window or dialog comes forward and none has it. On GTK that happens after the
 * control with the focus was removed or hidden while its window was in the background, and then no shortcut works.
 */
final class FocusRecovery {
    private FocusRecovery() {}

    static void install(Display display, MWindow window) {
        display.addFilter(SWT.Activate, event -> {
            if (event.widget instanceof Shell shell) {
                // Later, because some systems restore the focus themselves after this event.
                display.asyncExec(() -> recover(display, shell, window));
            }
        });
    }

    private static void recover(Display display, Shell shell, MWindow window) {
        if (shell != display.getActiveShell() || display.getFocusControl() != null) {
            return;
        }
        if (shell == window.getWidget()) {
            MPart part = window.getContext().get(EPartService.class).getActivePart();
            if (part != null) {
                window.getContext().get(IPresentationEngine.class).focusGui(part);
            }
        }
        if (display.getFocusControl() == null) {
            shell.setFocus();
        }
    }
}
