/** Connect Four: its rules and its picture. */
@NullMarked
package org.dolanan.addon.connectfour.internal;

import org.jspecify.annotations.NullMarked;
