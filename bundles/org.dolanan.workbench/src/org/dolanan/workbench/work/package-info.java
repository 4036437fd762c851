/** Keeps slow work and plug-in code off the UI thread. */
@NullMarked
package org.dolanan.workbench.work;

import org.jspecify.annotations.NullMarked;
