package org.dolanan.core.table;

import org.dolanan.api.scene.Palette;

/**
 * How a table is seen.
 *
 * @param speed of animation: 1 is normal, 0 is off
 */
public record Viewport(double width, double height, Palette palette, double speed) {}
