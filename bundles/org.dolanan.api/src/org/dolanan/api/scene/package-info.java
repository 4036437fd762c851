/** Pictures of positions, as trees of plain values that the host paints, animates and reads aloud. */
@NullMarked
package org.dolanan.api.scene;

import org.jspecify.annotations.NullMarked;
