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
 * Times the frames of the largest canvas. A frame costs the wall time of its paint up to the X server's answer, that of
 * the runnables on the UI thread since the last frame, and the processor time that plug-in code took meanwhile.
 */
final class FrameMeter {
    private static final int BOARD_WIDTH = 500;
    private static final int BOARD_HEIGHT = 300;

    private final Display display;
    private final List<Long> micros = new ArrayList<>();
    private final Map<Long, Long> pluginTime = new HashMap<>();
    private final Set<Widget> watched = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean running;
    private long paintBegan;
    private long runnableBegan;
    private long owed;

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
            display.addListener(
                    SWT.PostEvent,
                    event -> owed +=
                            event.detail == SWT.None && runnableBegan != 0 ? System.nanoTime() - runnableBegan : 0);
        }
        String frames = micros.stream().map(String::valueOf).collect(Collectors.joining(" "));
        micros.clear();
        pluginNanos();
        owed = 0;
        return frames;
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
        micros.add((painting + owed + pluginNanos()) / 1000);
        owed = 0;
    }

    private long pluginNanos() {
        ThreadMXBean times = ManagementFactory.getThreadMXBean();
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
