/** Keeps a plug-in's accidents away from the host. */
@NullMarked
package org.dolanan.core.fault;

import org.jspecify.annotations.NullMarked;
