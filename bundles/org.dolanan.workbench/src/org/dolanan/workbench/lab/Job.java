package org.dolanan.workbench.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dolanan.api.text.Text;
import org.dolanan.lab.Exhibit;
import org.dolanan.lab.Watch;
import org.dolanan.workbench.work.Background;

/** One run of a tool, on a thread of its own. The UI thread reads its progress when it likes. */
final class Job implements Watch {
    /** What is being done, and the fraction done, if the tool has said. */
    record Progress(Text task, OptionalDouble fraction) {}

    private final List<Text> warnings = new CopyOnWriteArrayList<>();
    private volatile Progress progress;
    private volatile boolean cancelled;
    private Optional<Thread> worker = Optional.empty();

    Job(Text task) {
        progress = new Progress(task, OptionalDouble.empty());
    }

    /** Starts the work. A cancelled job tells nobody. */
    void start(Background background, Supplier<Findings> work, Consumer<Findings> done, Consumer<Text> failed) {
        background.run(() -> run(work), findings -> tell(done, findings), why -> tell(failed, why));
    }

    private <T> void tell(Consumer<T> listener, T news) {
        if (!cancelled) {
            listener.accept(news);
        }
    }

    private Findings run(Supplier<Findings> work) {
        try {
            setWorker(Optional.of(Thread.currentThread()));
            Findings findings = cancelled ? Findings.NONE : work.get();
            List<Exhibit> exhibits = new ArrayList<>(findings.exhibits());
            if (!warnings.isEmpty()) {
                exhibits.add(0, new Exhibit.Prose(Words.of("warnings"), List.copyOf(warnings)));
            }
            return new Findings(exhibits, findings.csv());
        } catch (RuntimeException e) {
            if (cancelled) {
                return Findings.NONE;
            }
            throw e;
        } finally {
            // The thread goes back to a pool, where a late interrupt would hit other work.
            setWorker(Optional.empty());
            Thread.interrupted();
        }
    }

    private synchronized void setWorker(Optional<Thread> thread) {
        worker = thread;
    }

    synchronized void cancel() {
        cancelled = true;
        worker.ifPresent(Thread::interrupt);
    }

    Progress progress() {
        return progress;
    }

    @Override
    public void progress(Text task, double fraction) {
        progress = new Progress(task, OptionalDouble.of(fraction));
    }

    @Override
    public void warn(Text trouble) {
        warnings.add(trouble);
    }
}
