package org.dolanan.workbench.canvas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dolanan.api.rules.Motion;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Paint;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.Text;
import org.dolanan.core.present.SceneInput;
import org.dolanan.workbench.paint.HitArea;
import org.dolanan.workbench.paint.Layer;
import org.dolanan.workbench.paint.PaintedFrame;
import org.dolanan.workbench.paint.Painter;
import org.dolanan.workbench.paint.PlacedFigure;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * Shows a scene, and optionally a second one over it. While the overlay is modal, nothing below it can be chosen.
 */
public final class SceneCanvas {
    /** The keys of an overlay's nodes start with this. No game's key starts with a control character. */
    public static final String OVERLAY = "\0";

    private static final int FRAME_MILLIS = 15;
    private static final int EFFECT_MILLIS = 32;
    private static final Scene NOTHING = Scene.of(1, 1, List.of());

    /** The room at three edges that the scene leaves to the overlay. */
    public record Margins(int top, int right, int bottom) {
        static final Margins NONE = new Margins(0, 0, 0);
    }

    private final Canvas control;
    private final Theme theme;
    private final CanvasInput canvasInput;
    private final AccessibleScene spoken;
    private final Runnable repaint = this::advance;
    private PaintedFrame still = new PaintedFrame();
    private List<Object> setting = List.of();
    private boolean due;
    private Layer base = new Layer(NOTHING);
    private Layer overlay = new Layer(NOTHING);
    private Set<String> marked = Set.of();
    private Margins margins = Margins.NONE;
    private boolean modal;
    private Optional<List<HitArea>> spots = Optional.empty();
    private Consumer<HitArea> focusListener = spot -> {};

    /** The name is what a screen reader calls it. */
    public SceneCanvas(Composite parent, int style, Theme theme, Text name, SceneInput input) {
        this(parent, style, theme, name, input, key -> {});
    }

    /** The overlay's input gets the clicks on its nodes, and is offered each key first. */
    public SceneCanvas(Composite parent, int style, Theme theme, Text name, SceneInput input, SceneInput overlayInput) {
        this.theme = theme;
        control = new Canvas(parent, style | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
        control.addListener(SWT.Paint, event -> paint(event.gc, event.getBounds()));
        control.addListener(SWT.Resize, event -> {
            spots = Optional.empty();
            advanceSoon();
        });
        canvasInput = new CanvasInput(this, input, overlayInput);
        spoken = new AccessibleScene(this, name);
    }

    public Canvas control() {
        return control;
    }

    /** The room for the scene, in points. It is never empty. */
    public Point area() {
        Rectangle area = control.getClientArea();
        return new Point(Math.max(1, area.width), Math.max(1, area.height));
    }

    private Rectangle whole() {
        return new Rectangle(0, 0, area().x, area().y);
    }

    private Rectangle room() {
        return new Rectangle(
                0,
                margins.top(),
                Math.max(1, area().x - margins.right()),
                Math.max(1, area().y - margins.top() - margins.bottom()));
    }

    public Scene scene() {
        return base.scene();
    }

    /** Shows a scene at once. */
    public void show(Scene scene) {
        show(scene, List.of(), 0, Set.of());
    }

    /** Animates to a scene, and rings the nodes with the given keys. */
    public void show(Scene scene, List<Motion> motions, int millis, Set<String> ringed) {
        base = arriving(scene, base, motions, millis);
        marked = ringed;
        changed();
    }

    /** Shows nodes over the scene, placed in the canvas's points. */
    public void overlay(List<Node> nodes, Margins room, boolean isModal, int millis) {
        if (!nodes.equals(overlay.scene().nodes())
                || !room.equals(margins)
                || isModal != modal
                || overlay.scene().width() != area().x
                || overlay.scene().height() != area().y) {
            margins = room;
            modal = isModal;
            overlay = arriving(Scene.of(area().x, area().y, nodes), overlay, List.of(), millis);
            changed();
        }
    }

    private static Layer arriving(Scene scene, Layer earlier, List<Motion> motions, int millis) {
        Layer layer = new Layer(scene);
        if (millis > 0 && earlier.scene() != NOTHING) {
            layer.arriveFrom(earlier, motions, millis);
        }
        return layer;
    }

    private void changed() {
        spots = Optional.empty();
        advanceSoon();
        canvasInput.updateHover();
    }

    public void announce(Text sentence) {
        spoken.announce(sentence.toString());
    }

    /** Puts the keyboard on a node, if it can be chosen. */
    public void focusOn(String key) {
        active().stream().filter(spot -> spot.key().equals(key)).findFirst().ifPresent(canvasInput::focusOn);
    }

    /** Chooses a node for a screen reader. */
    void press(HitArea spot) {
        canvasInput.activate(spot.key());
    }

    void onFocusMoved(Consumer<HitArea> listener) {
        focusListener = listener;
    }

    void focusMoved(HitArea spot) {
        control.redraw();
        spoken.focusMoved(spot);
        focusListener.accept(spot);
    }

    Optional<HitArea> focus() {
        return canvasInput.focus();
    }

    List<HitArea> spots() {
        if (spots.isEmpty()) {
            List<HitArea> above = overlay.spots(theme.painter(), whole());
            spots = Optional.of(Stream.concat(
                            base.spots(theme.painter(), room()).stream()
                                    .map(spot -> modal
                                            ? new HitArea(spot.key(), spot.label(), Optional.empty(), spot.box())
                                            : spot),
                            above.stream())
                    .toList());
        }
        return spots.get();
    }

    List<HitArea> active() {
        return base.hasActions() || overlay.hasActions()
                ? spots().stream().filter(HitArea::isActive).toList()
                : List.of();
    }

    /** Several changes in a row make one frame. */
    private void advanceSoon() {
        if (!due) {
            due = true;
            control.getDisplay().asyncExec(repaint);
        }
    }

    private Paint background() {
        return base.scene().background().orElse(theme.palette().table());
    }

    private List<Rectangle> hints() {
        return marked.isEmpty()
                ? List.of()
                : spots().stream()
                        .filter(spot -> marked.contains(spot.key()))
                        .map(HitArea::box)
                        .toList();
    }

    /** Works out the next frame, and asks for what differs to be painted. */
    private void advance() {
        due = false;
        if (control.isDisposed()) {
            return;
        }
        boolean effects = theme.speed() > 0;
        List<PlacedFigure> stamps = base.stamps(room(), effects);
        stamps.addAll(overlay.stamps(whole(), effects));
        still = new PaintedFrame(stamps, still, theme.painter());
        List<Object> now = List.of(area(), background(), hints(), focus().map(HitArea::box));
        if (now.equals(setting)) {
            still.changes().forEach(box -> control.redraw(box.x, box.y, box.width, box.height, false));
        } else {
            control.redraw();
        }
        setting = now;
        boolean arriving = base.isArriving() || overlay.isArriving();
        if (arriving || effects && base.hasEffects() && control.isVisible()) {
            control.getDisplay().timerExec(arriving ? FRAME_MILLIS : EFFECT_MILLIS, repaint);
        }
    }

    private void paint(GC gc, Rectangle damage) {
        Painter painter = theme.painter();
        painter.begin(gc, background(), area());
        still.paint(gc, painter, damage);
        if (!modal) {
            hints().forEach(box -> painter.ring(gc, box, Colors.HINT));
        }
        focus().ifPresent(spot -> painter.ring(gc, spot.box(), theme.palette().accent()));
        // An effect stops while the canvas is hidden, and this paint may be its return.
        if (theme.speed() > 0 && base.hasEffects() && !base.isArriving() && !overlay.isArriving()) {
            control.getDisplay().timerExec(EFFECT_MILLIS, repaint);
        }
    }
}
