/** Results of finished games. */
@NullMarked
package org.dolanan.core.score;

import org.jspecify.annotations.NullMarked;
