package org.dolanan.probe;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Widget;

/**
 * Times the frames of the largest canvas. A frame costs the wall time of its paint up to the X server's answer, and what led
 * to it: the wall time of the runnables on the UI thread, and the processor time of plug-in code.
 */
final class FrameMeter {
    private static final int BOARD_WIDTH = 500;
    private static final int BOARD_HEIGHT = 300;

    /** Work that is older than two frames made a picture in which nothing changed, and is not this frame's. */
    private static final long LEAD_NANOS = 34_000_000;

    private record Work(long ended, long nanos) {}

    private final Display display;
    private final ThreadMXBean times = ManagementFactory.getThreadMXBean();
    private final List<Work> owed = new ArrayList<>();
    private final List<Long> micros = new ArrayList<>();
    private final Map<Long, Long> pluginTime = new HashMap<>();
    private final Set<Widget> watched = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean running;
    private long paintBegan;
    private long runnableBegan;

    FrameMeter(Display display) {
        this.display = display;
    }

    /** The frames since the last call, in microseconds. The first call starts the meter. */
    String take() {
        if (!running) {
            running = true;
            display.addFilter(SWT.Paint, this::beforePaint);
            display.addListener(
                    SWT.PreEvent,
                    event -> runnableBegan = event.detail == SWT.None ? System.nanoTime() : runnableBegan);
            display.addListener(SWT.PostEvent, this::afterEvent);
        }
        String frames = micros.stream().map(String::valueOf).collect(Collectors.joining(" "));
        micros.clear();
        pluginNanos();
        owed.clear();
        return frames;
    }

    private void afterEvent(Event event) {
        if (event.detail == SWT.None && runnableBegan != 0) {
            long now = System.nanoTime();
            owed.add(new Work(now, now - runnableBegan + pluginNanos()));
        }
    }

    private void beforePaint(Event event) {
        if (event.widget instanceof Canvas canvas
                && canvas.getClass() == Canvas.class
                && canvas.getSize().x > BOARD_WIDTH
                && canvas.getSize().y > BOARD_HEIGHT) {
            if (watched.add(canvas)) {
                canvas.addListener(SWT.Paint, painted -> afterPaint());
            }
            paintBegan = System.nanoTime();
        }
    }

    private void afterPaint() {
        // A round trip, so that the X server has drawn what it was sent.
        display.getCursorLocation();
        long painting = System.nanoTime() - paintBegan;
        long before = owed.stream()
                .filter(work -> paintBegan - work.ended() < LEAD_NANOS)
                .mapToLong(Work::nanos)
                .sum();
        micros.add((painting + before + pluginNanos()) / 1000);
        owed.clear();
    }

    private long pluginNanos() {
        Thread[] threads = new Thread[256];
        long nanos = 0;
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread.getName().equals("Dolanan plug-in")) {
                long total = times.getThreadCpuTime(thread.getId());
                nanos += Math.max(0, total - pluginTime.getOrDefault(thread.getId(), 0L));
                pluginTime.put(thread.getId(), total);
            }
        }
        return nanos;
    }
}
