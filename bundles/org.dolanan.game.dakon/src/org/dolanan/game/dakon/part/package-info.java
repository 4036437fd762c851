/** What a bundle implements to add a rule to Dakon's {@code captures} option. */
@NullMarked
package org.dolanan.game.dakon.part;

import org.jspecify.annotations.NullMarked;
