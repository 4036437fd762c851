/** Takes in pictures of the player's own. */
@NullMarked
package org.dolanan.workbench.picture;

import org.jspecify.annotations.NullMarked;
