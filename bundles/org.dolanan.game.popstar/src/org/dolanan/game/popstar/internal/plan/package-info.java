/** The search for the best way to finish a board. */
@NullMarked
package org.dolanan.game.popstar.internal.plan;

import org.jspecify.annotations.NullMarked;
