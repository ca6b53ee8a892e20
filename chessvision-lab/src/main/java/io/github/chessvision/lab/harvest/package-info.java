/** Labels photos of a real board from footage whose moves are known, by its digital board or its PGN. */
@NullMarked
package io.github.chessvision.lab.harvest;

import org.jspecify.annotations.NullMarked;
