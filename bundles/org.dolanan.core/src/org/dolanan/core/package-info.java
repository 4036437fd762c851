/** The host's services, put together once for the command line and the workbench. */
@NullMarked
package org.dolanan.core;

import org.jspecify.annotations.NullMarked;
