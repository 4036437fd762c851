package org.dolanan.workbench.lab;

import jakarta.inject.Inject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.catalog.Variant;
import org.dolanan.core.store.SafeFiles;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.HouseKeys;
import org.dolanan.core.variant.VariantText;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.dialog.Fields;
import org.dolanan.workbench.studio.Studio;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** Runs one of the lab's tools on the variant being edited, and keeps each tool's last result. */
public final class LabPart {
    private static final int POLL_MILLIS = 100;
    private static final int STEPS = 1000;

    /** A result, and the options of the rules that it is about. */
    private record Kept(Findings findings, Object subject, Text note) {}

    private final Composite parent;
    private final Studio studio;
    private final Host host;
    private final UiJobs jobs;
    private final Combo choice;
    private final Button run;
    private final Button save;
    private final Button fair;
    private final List<Tool> tools;
    private final ProgressBar measured;
    private final ProgressBar unmeasured;
    private final Label status;
    private final ReportView view;
    private final Map<Tool, Kept> kept = new HashMap<>();
    private final Runnable poll = this::showProgress;
    private String tuned = "";
    private String applied = "";
    private Optional<Job> job = Optional.empty();
    private ToolRun latest = new ToolRun(Text.empty());

    @Inject
    public LabPart(Composite parent, Studio studio, Host host, Theme theme, UiJobs jobs) {
        this.parent = parent;
        this.studio = studio;
        this.host = host;
        this.jobs = jobs;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite head = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(head);
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .margins(10, 6)
                .spacing(8, 6)
                .applyTo(head);
        choice = new Combo(head, SWT.READ_ONLY);
        choice.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = Words.of("tool").toString()));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(choice);
        run = Fields.button(head, SWT.PUSH, Words.of("run"));
        GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(run);
        fair = Fields.action(head, Words.of("fair"), Text.empty(), this::makeFair);
        save = Fields.button(head, SWT.PUSH, Words.of("csv"));
        GridDataFactory.swtDefaults().applyTo(save);
        tools = List.of(
                new BalanceTool(head, host),
                new TournamentTool(head, host),
                new SolveTool(head, host),
                new SpeedTool(head),
                new FairnessTool(head, host));
        GridDataFactory wide =
                GridDataFactory.fillDefaults().span(4, 1).grab(true, false).hint(200, SWT.DEFAULT);
        measured = new ProgressBar(head, SWT.SMOOTH);
        measured.setMaximum(STEPS);
        unmeasured = new ProgressBar(head, SWT.INDETERMINATE);
        status = new Label(head, SWT.WRAP);
        status.setData("org.eclipse.e4.ui.css.CssClassName", "help");
        List.of(measured, unmeasured, status).forEach(wide::applyTo);
        view = new ReportView(parent, theme, this::chosen);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(view.control());

        tools.forEach(tool -> choice.add(Words.of(tool.id()).toString()));
        choice.select(0);
        choice.addListener(SWT.Selection, event -> showTool());
        head.setTabList(Stream.concat(Stream.of(head.getChildren()).filter(child -> child != fair), Stream.of(fair))
                .toArray(Control[]::new));
        run.addListener(SWT.Selection, event -> job.ifPresentOrElse(this::cancel, this::start));
        save.addListener(SWT.Selection, event -> result().findings().csv().ifPresent(this::save));
        parent.addListener(SWT.Dispose, event -> job.ifPresent(Job::cancel));
        studio.follow(parent, this::update);
        showTool();
    }

    @Focus
    public void focus() {
        (job.isPresent() ? run : choice).setFocus();
    }

    private Tool tool() {
        return tools.get(choice.getSelectionIndex());
    }

    private Kept result() {
        return kept.getOrDefault(tool(), new Kept(Findings.NONE, subject(), Words.of(tool().id() + ".help")));
    }

    private Object subject() {
        return studio.edited()
                .map(ruleset -> List.of(ruleset.variant(), ruleset.options().resolved()));
    }

    private void showTool() {
        tools.forEach(tool -> setShown(tool.settings(), tool == tool()));
        setShown(save, tool() instanceof TournamentTool);
        view.show(result().findings().items(), result().note());
        update();
    }

    private static void setShown(Control control, boolean shown) {
        if (control.getVisible() != shown) {
            control.setVisible(shown);
            ((GridData) control.getLayoutData()).exclude = !shown;
            control.requestLayout();
        }
    }

    private void update() {
        studio.edited().ifPresent(ruleset -> tools.forEach(tool -> tool.fit(ruleset)));
        choice.setEnabled(job.isEmpty());
        fair.setEnabled(job.isEmpty()
                && studio.edited()
                        .filter(ruleset -> ruleset.traits().players() > 1)
                        .isPresent());
        run.setEnabled(job.isPresent() || studio.edited().isPresent());
        run.setText(UiJobs.label(Words.of(job.isPresent() ? "cancel" : "run")));
        save.setEnabled(job.isEmpty() && result().findings().csv().isPresent());
        showProgress();
        if (job.isEmpty()) {
            say(Words.of("state." + state(), studio.edited().map(Ruleset::title).orElse(Text.empty())));
        }
    }

    private String state() {
        Findings findings = result().findings();
        if (studio.edited().isEmpty()) {
            return "broken";
        }
        if (!findings.items().isEmpty() && !result().subject().equals(subject())) {
            return "stale";
        }
        // A table of changes says itself what a click does.
        return findings.items().isEmpty() || !findings.changes().isEmpty() ? "ready" : "current";
    }

    private void showProgress() {
        if (parent.isDisposed()) {
            return;
        }
        Optional<ToolRun.Progress> progress = job.map(running -> latest.progress());
        setShown(measured, progress.filter(now -> now.fraction().isPresent()).isPresent());
        setShown(unmeasured, progress.filter(now -> now.fraction().isEmpty()).isPresent());
        progress.ifPresent(now -> {
            measured.setSelection((int) (now.fraction().orElse(0) * STEPS));
            say(now.task());
            Optional.of(latest.takeInterim()).filter(items -> !items.isEmpty()).ifPresent(view::update);
            parent.getDisplay().timerExec(POLL_MILLIS, poll);
        });
    }

    private void say(Text words) {
        if (!status.getText().equals(UiJobs.label(words))) {
            status.setText(UiJobs.label(words));
            status.requestLayout();
        }
    }

    private void start() {
        Supplier<Variant> variant = studio.variant();
        Tool.Work work = tool().work();
        Object subject = subject();
        ToolRun started = new ToolRun(Words.of(tool().id() + ".working"));
        latest = started;
        applied = "";
        job = Optional.of(jobs.job(
                monitor -> {
                    Variant edited = variant.get();
                    return started.withWarnings(work.run(edited, host.ruleset(edited, Map.of()), started));
                },
                findings -> finish(started, new Kept(findings, subject, Text.empty())),
                why -> finish(started, new Kept(Findings.NONE, subject, why))));
        job.ifPresent(Job::schedule);
        update();
    }

    /** A run that was cancelled just as it ended is passed over. */
    private void finish(ToolRun finished, Kept result) {
        if (finished != latest || job.isEmpty() || parent.isDisposed()) {
            return;
        }
        job = Optional.empty();
        kept.put(tool(), result);
        showTool();
    }

    private void cancel(Job running) {
        running.cancel();
        job = Optional.empty();
        update();
        say(Words.of("state.cancelled"));
    }

    private void makeFair() {
        choice.select(tools.size() - 1);
        showTool();
        start();
    }

    /** A row of changes is applied to the draft, and any other line is copied. */
    private void chosen(CardLine line) {
        Map<Text, Map<String, Object>> changes = result().findings().changes();
        if (!changes.containsKey(line.subject()) || job.isPresent()) {
            copy(line.words());
            return;
        }

        studio.edit(text -> {
            // Each row is a change of the text that was tuned, so a second click replaces the first.
            tuned = text.equals(applied) ? tuned : text;
            String changed = tuned;
            for (Map.Entry<String, Object> value :
                    changes.getOrDefault(line.subject(), Map.of()).entrySet()) {
                changed = VariantText.with(changed, HouseKeys.path(value.getKey()), value.getValue());
            }

            applied = changed;
            return changed;
        });
    }

    private void copy(Text words) {
        Clipboard clipboard = new Clipboard(parent.getDisplay());
        try {
            clipboard.setContents(new Object[] {words.toString()}, new Transfer[] {TextTransfer.getInstance()});
        } finally {
            clipboard.dispose();
        }
        say(Words.of("state.copied"));
    }

    private void save(String csv) {
        FileDialog dialog = new FileDialog(parent.getShell(), SWT.SAVE);
        dialog.setText(Words.of("csv.title").toString());
        dialog.setFileName("tournament.csv");
        dialog.setOverwrite(true);
        dialog.openDialog()
                .map(Path::of)
                .ifPresent(file -> jobs.run(
                        () -> {
                            SafeFiles.write(file, csv.getBytes(StandardCharsets.UTF_8));
                            return Words.of("state.saved", file);
                        },
                        saved -> jobs.onUi(parent, () -> say(saved))));
    }

    /** Goes to the Studio, and gives the lab the keyboard. */
    public static final class Show {
        @Execute
        public void execute(EPartService parts) {
            parts.switchPerspective("org.dolanan.page.studio");
            parts.activate(null);
            parts.showPart("org.dolanan.part.lab", EPartService.PartState.ACTIVATE);
        }
    }
}
