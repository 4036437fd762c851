package org.dolanan.workbench.command;

import jakarta.inject.Named;
import java.util.Map;
import org.dolanan.core.Host;
import org.dolanan.core.sound.Speaker;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.play.GameTabs;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Shell;

/** The View and Help menus. */
public final class ViewHandlers {
    private ViewHandlers() {}

    /** Brings a pane forward and gives it the keyboard. */
    public static final class Show {
        @Execute
        public void execute(@Named("org.dolanan.parameter.part") String id, EPartService parts, GameTabs tabs) {
            parts.switchPerspective("org.dolanan.page.play");
            tabs.setBoardOnly(false);
            parts.activate(null);
            parts.showPart(id, EPartService.PartState.ACTIVATE);
        }
    }

    /** Goes to a page. */
    public static final class Page {
        @Execute
        public void execute(@Named("org.dolanan.parameter.page") String id, EPartService parts) {
            parts.switchPerspective(id);
        }
    }

    /** Shows the rules beside the board. */
    public static final class Rules {
        @Execute
        public void execute(EPartService parts, GameTabs tabs) {
            new Show().execute("org.dolanan.part.rules", parts, tabs);
        }
    }

    /** Hides the panes around the board, or brings them back. */
    public static final class BoardOnly {
        @Execute
        public void execute(GameTabs tabs) {
            tabs.setBoardOnly(!tabs.isBoardOnly());
        }
    }

    /** Gives the board the whole screen, or takes it back. */
    public static final class FullScreen {
        @Execute
        public void execute(MWindow window, GameTabs tabs) {
            Shell shell = (Shell) window.getWidget();
            boolean wanted = !shell.getFullScreen();
            shell.setFullScreen(wanted);
            tabs.setBoardOnly(wanted);
        }
    }

    /** Turns the sound off, or on again. */
    public static final class Mute {
        @Execute
        public void execute(Host host, Theme theme, GameTabs tabs) {
            boolean muted = !theme.speaker().isMuted();
            host.settings().put(Map.of(Speaker.MUTE, Boolean.toString(muted)));
            tabs.active().ifPresent(board -> board.remark(Words.of(muted ? "sound.off" : "sound.on")));
        }
    }
}
