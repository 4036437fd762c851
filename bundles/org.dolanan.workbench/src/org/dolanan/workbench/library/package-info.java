/** The installed games: the list at the left, and the cards of a first start. */
@NullMarked
package org.dolanan.workbench.library;

import org.jspecify.annotations.NullMarked;
