/** Paints scenes with SWT, and animates from one to the next. */
@NullMarked
package org.dolanan.workbench.paint;

import org.jspecify.annotations.NullMarked;
