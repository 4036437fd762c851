package org.dolanan.game.dakon.part;

import org.dolanan.api.text.Text;

/** Something that a rule does, as steps and the move list name it. Make one for each kind, and keep it. */
public final class Event {
    private final String id;
    private final Text name;

    private Event(String id, Text name) {
        this.id = id;
        this.name = name;
    }

    /** The id is lasting, such as "nembak"; the name starts a caption. */
    public static Event of(String id, Text name) {
        return new Event(id, name);
    }

    public String id() {
        return id;
    }

    public Text name() {
        return name;
    }
}
