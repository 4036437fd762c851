/** The Studio's lab: the balance report, tournaments, solving and speed, with their charts. */
@NullMarked
package org.dolanan.workbench.lab;

import org.jspecify.annotations.NullMarked;
