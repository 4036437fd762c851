package org.dolanan.api.scene;

/** What fills or outlines a shape. */
public sealed interface Paint permits Color, Gradient {}
