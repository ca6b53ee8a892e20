/** The shipped nets and users' models, joined into one locator and one classifier. */
@NullMarked
package io.github.chessvision.nets.compose;

import org.jspecify.annotations.NullMarked;
