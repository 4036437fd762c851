/** The handlers of the commands in Application.e4xmi. */
@NullMarked
package org.dolanan.workbench.command;

import org.jspecify.annotations.NullMarked;
