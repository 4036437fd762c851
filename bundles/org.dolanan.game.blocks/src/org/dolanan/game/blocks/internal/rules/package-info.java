/** The rules, against the clock and turn by turn. */
@NullMarked
package org.dolanan.game.blocks.internal.rules;

import org.jspecify.annotations.NullMarked;
