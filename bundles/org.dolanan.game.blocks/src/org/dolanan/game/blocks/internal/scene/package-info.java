/** The well and its glazed blocks, with the read-outs on either side. */
@NullMarked
package org.dolanan.game.blocks.internal.scene;

import org.jspecify.annotations.NullMarked;
