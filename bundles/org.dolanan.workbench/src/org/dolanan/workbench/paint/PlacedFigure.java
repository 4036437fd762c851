package org.dolanan.workbench.paint;

import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.dolanan.api.scene.Figure;
import org.dolanan.core.scene.Pose;

/**
 * One figure, as one frame shows it.
 *
 * @param restingScale the scale that its pixels are made for
 * @param restingDegrees the turn that they are made for
 */
public record PlacedFigure(
        Figure figure, Pose pose, double restingScale, double restingDegrees, Optional<Rectangle2D> clip) {}
