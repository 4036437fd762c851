/** Going through a finished game to find where it was won and lost. */
@NullMarked
package org.dolanan.core.review;

import org.jspecify.annotations.NullMarked;
