/** Training the shipped nets and exporting them as bundles. */
@NullMarked
package io.github.chessvision.lab.train;

import org.jspecify.annotations.NullMarked;
