/** The panes beside the board: moves, rules and scores. */
@NullMarked
package org.dolanan.workbench.side;

import org.jspecify.annotations.NullMarked;
