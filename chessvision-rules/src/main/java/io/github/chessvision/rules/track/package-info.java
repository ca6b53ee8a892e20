/** Follows a game with a beam of move sequences, so that later frames overrule a misread. */
@NullMarked
package io.github.chessvision.rules.track;

import org.jspecify.annotations.NullMarked;
