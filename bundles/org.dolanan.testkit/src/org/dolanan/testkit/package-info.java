/** Checks that any game must pass, and plain versions of what the host hands to plug-ins. It needs only the API. */
@NullMarked
package org.dolanan.testkit;

import org.jspecify.annotations.NullMarked;
