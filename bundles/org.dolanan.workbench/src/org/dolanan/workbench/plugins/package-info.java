/** The Plug-ins page. */
@NullMarked
package org.dolanan.workbench.plugins;

import org.jspecify.annotations.NullMarked;
