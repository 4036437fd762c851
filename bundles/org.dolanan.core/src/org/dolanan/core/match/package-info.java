/** One game from its start to now, with the moves that were taken back. */
@NullMarked
package org.dolanan.core.match;

import org.jspecify.annotations.NullMarked;
