package org.dolanan.core.fault;

/** Told, on the plug-in's own thread, when its code starts and stops running. */
public interface Witness {
    /** Takes no notice. */
    Witness NONE = new Witness() {};

    default void enter(Suspect suspect) {}

    default void leave() {}
}
