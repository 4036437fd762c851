package org.dolanan.workbench.play;

import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.dolanan.api.scene.Action;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.RuleText;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.fault.Suspect;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.lesson.LessonInCourse;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.present.Frame;
import org.dolanan.core.present.GameDisplay;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.RendererChoice;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.present.Viewport;
import org.dolanan.core.session.ThreadScheduler;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.TomlValues;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.dialog.PlayersDialog;
import org.dolanan.workbench.picture.Photos;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Menu;
import org.jspecify.annotations.Nullable;

/** One game tab: it passes input to a {@link LiveGame}, and shows what comes back. */
public final class BoardPart {
    private final Composite parent;
    private final Host host;
    private final Theme theme;
    private final UiJobs jobs;
    private final BoardOwner games;
    private final TroubleBar troubles;
    private final SceneCanvas canvas;
    private final BoardOverlay overlay;
    private final LiveGame live;
    private final Optional<LessonInCourse> lesson;
    private final AtomicReference<@Nullable Frame> waiting = new AtomicReference<>();
    private Snapshot snapshot;
    private boolean pausedByFocus;

    @Inject
    public BoardPart(Composite parent, MPart part, Host host, Theme theme, UiJobs jobs, GameStarter games) {
        this(parent, GameTab.of(part), host, theme, jobs, games);
    }

    /** A board that is not a tab. It waits until its game is made visible. */
    public BoardPart(
            Composite parent,
            GameInProgress game,
            Path autosave,
            Host host,
            Theme theme,
            UiJobs jobs,
            BoardOwner games) {
        this(parent, new GameTab(game, autosave), host, theme, jobs, games);
    }

    private BoardPart(Composite parent, GameTab tab, Host host, Theme theme, UiJobs jobs, BoardOwner games) {
        this.parent = parent;
        this.host = host;
        this.theme = theme;
        this.jobs = jobs;
        this.games = games;
        lesson = tab.lesson();
        Ruleset ruleset = tab.game().ruleset();
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        troubles = new TroubleBar(parent, this, games);
        Viewport first = new Viewport(800, 650, theme.palette(), theme.speed());
        live = lesson.map(place ->
                        new LiveGame(host, new ThreadScheduler(), place.exercise(), first, new Listener(ruleset)))
                .orElseGet(() -> new LiveGame(
                        host, new ThreadScheduler(), tab.game(), tab.autosave(), first, new Listener(ruleset)));
        snapshot = live.snapshot();
        overlay = new BoardOverlay(this, host, theme, games, lesson);
        canvas = new SceneCanvas(
                parent,
                SWT.NONE,
                theme,
                Words.of("board", ruleset.title()),
                live.view().input(),
                overlay);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas.control());
        followControl(canvas.control());
        ruleset.stage()
                .filter(stage -> tab.game().match().played() == 0)
                .ifPresent(stage -> onUi(() -> remark(Text.join(" · ", List.of(stage.title(), stage.description())))));
        if (games.isPlayPage() && lesson.isEmpty() && ruleset.stage().isEmpty()) {
            jobs.run(() -> RuleText.difference(host.catalog(), ruleset), overlay::setDifference, unsaid -> {});
        }
    }

    private void followControl(Control control) {
        // A menu takes the keyboard without taking the focus.
        org.eclipse.swt.widgets.Listener menuShown = event -> {
            if (event.widget instanceof Menu) {
                live.setPaused(true);
            }
        };
        control.getDisplay().addFilter(SWT.Show, menuShown);
        control.addListener(SWT.Resize, event -> restyle());
        control.addListener(SWT.FocusOut, event -> {
            pausedByFocus = !snapshot.paused();
            live.setPaused(true);
        });
        control.addListener(SWT.FocusIn, event -> {
            // The focus wanders while a tab is being built, which must not leave a new game paused.
            if (pausedByFocus
                    && lesson.isEmpty()
                    && snapshot.match().length() == 0
                    && live.snapshot().match().length() == 0) {
                live.setPaused(false);
            }
        });
        control.addListener(SWT.Dispose, event -> {
            control.getDisplay().removeFilter(SWT.Show, menuShown);
            live.close();
        });
        theme.follow(control, this::restyle);
    }

    @Focus
    public void focus() {
        canvas.control().setFocus();
    }

    public LiveGame live() {
        return live;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public SceneCanvas canvas() {
        return canvas;
    }

    /** Runs a task on the UI thread, unless the board has gone meanwhile. */
    public void onUi(Runnable task) {
        jobs.onUi(parent, task);
    }

    /** Shows a passing remark over the board. */
    public void remark(Text words) {
        overlay.remark(words);
    }

    /** Says under the board who is there, while there is an invitation. */
    public void setPresence(Text words) {
        overlay.setPresence(words);
    }

    public void hint() {
        overlay.hintAsked();
        live.hint();
    }

    /** Lets the user put someone else in a seat. */
    public void choosePlayers() {
        PlayersDialog.ask(canvas.control().getShell(), host.catalog(), snapshot.game())
                .ifPresent(game -> {
                    live.setPlayers(game.players(), game.names());
                    new NewGames(host).remember(game);
                });
        focus();
    }

    /** Asks for a picture file, and {@linkplain #usePicture uses} it. */
    public void choosePicture() {
        FileDialog dialog = new FileDialog(parent.getShell(), SWT.OPEN);
        dialog.setText(Words.of("picture").toString());
        dialog.setFilterNames(new String[] {
            Words.of("picture.files").toString(), Words.of("picture.all").toString()
        });
        dialog.setFilterExtensions(new String[] {"*.jpg;*.jpeg;*.png;*.gif;*.bmp;*.JPG;*.JPEG;*.PNG;*.GIF;*.BMP", "*"});
        dialog.openDialog().ifPresent(name -> usePicture(Path.of(name)));
    }

    /** Makes a picture file this game's picture, and that of its next games. */
    public void usePicture(Path file) {
        GameInProgress game = snapshot.game();
        jobs.run(
                () -> {
                    String option = game.pictures().keySet().stream()
                            .findFirst()
                            .orElseThrow(() -> new BadInputException(Words.of("picture.unused", file)));
                    String key = RendererChoice.preferenceKey(
                            RendererChoice.of(host, game.ruleset(), Map.of()).id(), option);
                    host.settings().put(Map.of(key, TomlValues.format(Photos.keep(file, host.home()))));
                    return key;
                },
                key -> live.restyle(),
                troubles::tell);
    }

    /** Shows the map of the pack that this game is a stage of. */
    public void showMap() {
        Ruleset ruleset = snapshot.game().ruleset();
        live.setPaused(true);
        jobs.run(() -> StageMap.of(host, ruleset), found -> overlay.setMap(Optional.of(found)), troubles::tell);
    }

    private void restyle() {
        Point area = canvas.area();
        boolean laidOut = area.x > 1 && area.y > 1;
        live.view().setStepwise(theme.isStepwise());
        live.view()
                .setViewport(new Viewport(
                        laidOut ? area.x : 800,
                        laidOut ? Math.max(1, area.y - overlay.usualMargins()) : 650,
                        theme.palette(),
                        theme.speed()));
        overlay.update();
    }

    private final class Listener implements GameDisplay {
        private final Ruleset ruleset;

        Listener(Ruleset ruleset) {
            this.ruleset = ruleset;
        }

        /** Frames that come faster than they can be shown are dropped, all but the last. */
        @Override
        public void show(Frame frame) {
            if (waiting.getAndSet(frame) == null) {
                onUi(() -> present(Objects.requireNonNull(waiting.getAndSet(null))));
            }
        }

        private void present(Frame frame) {
            canvas.show(frame.scene(), frame.motions(), frame.millis(), frame.marked());
            if (!frame.spoken().isEmpty()) {
                canvas.announce(frame.spoken());
            }
            overlay.settled(frame.settledOn());
        }

        @Override
        public void changed(Snapshot now) {
            if (now.standing().lesson().equals(Optional.of(Exercise.Verdict.DONE))) {
                lesson.ifPresent(place -> place.markDone(host.settings()));
            }
            onUi(() -> {
                snapshot = now;
                overlay.gameChanged();
                games.gameChanged();
            });
        }

        @Override
        public void sound(String name) {
            theme.speaker().play(name, RendererChoice.skin(host, ruleset));
        }

        @Override
        public void request(String what) {
            onUi(() -> {
                switch (what) {
                    case Action.PLAYERS -> choosePlayers();
                    case Action.PHOTO -> choosePicture();
                    case LiveGame.REMATCH -> games.again(false);
                    default -> {}
                }
            });
        }

        @Override
        public void remark(Text words) {
            onUi(() -> overlay.remark(words));
        }

        @Override
        public void trouble(Text words) {
            onUi(() -> troubles.offer(words, Optional.empty()));
        }

        @Override
        public void fault(Text words, Suspect suspect) {
            onUi(() -> troubles.offer(words, Optional.of(suspect.likeliest())));
        }
    }
}
