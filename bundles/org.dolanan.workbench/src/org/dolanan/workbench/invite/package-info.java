/** Inviting friends to a game by link. */
@NullMarked
package org.dolanan.workbench.invite;

import org.jspecify.annotations.NullMarked;
