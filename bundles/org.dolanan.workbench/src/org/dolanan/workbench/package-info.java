/** The e4 application: its start, its window and its top bar. */
@NullMarked
package org.dolanan.workbench;

import org.jspecify.annotations.NullMarked;
