/** Forms for a new game, its players and the settings. */
@NullMarked
package org.dolanan.workbench.dialog;

import org.jspecify.annotations.NullMarked;
