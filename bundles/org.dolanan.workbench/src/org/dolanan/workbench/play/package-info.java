/** The tabs of the Play page, and the board in each. */
@NullMarked
package org.dolanan.workbench.play;

import org.jspecify.annotations.NullMarked;
