/** Dakon's own computer player. */
@NullMarked
package org.dolanan.game.dakon.internal.search;

import org.jspecify.annotations.NullMarked;
