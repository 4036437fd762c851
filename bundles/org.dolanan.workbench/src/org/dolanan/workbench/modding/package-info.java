/** Writing a mod with the workbench open: starting one, reloading it, and its problems. */
@NullMarked
package org.dolanan.workbench.modding;

import org.jspecify.annotations.NullMarked;
