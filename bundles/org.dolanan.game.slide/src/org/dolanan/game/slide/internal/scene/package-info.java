/** The puzzle as picture tiles in a wooden tray. */
@NullMarked
package org.dolanan.game.slide.internal.scene;

import org.jspecify.annotations.NullMarked;
