/** Lessons: files of short tasks on a real board, and the judging of attempts at them. */
@NullMarked
package org.dolanan.core.lesson;

import org.jspecify.annotations.NullMarked;
