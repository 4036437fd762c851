/** The sliding puzzle's state, for other bundles' renderers and players. A move is an {@code Integer}: a tile's number. */
@NullMarked
package org.dolanan.game.slide;

import org.jspecify.annotations.NullMarked;
