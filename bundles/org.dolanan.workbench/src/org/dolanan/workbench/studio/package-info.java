/** The Studio page: a variant file as a form and as text, beside a live board and its rule text. */
@NullMarked
package org.dolanan.workbench.studio;

import org.jspecify.annotations.NullMarked;
