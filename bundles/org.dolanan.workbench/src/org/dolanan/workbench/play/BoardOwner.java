package org.dolanan.workbench.play;

import org.dolanan.core.catalog.CourseEntry;
import org.dolanan.core.match.GameInProgress;

/** What a board asks of the page that it is on. */
public interface BoardOwner {
    /** Starts the same rules again, with the same deal or a new one. */
    void again(boolean sameSeed);

    /** Opens a game beside this one. */
    void open(GameInProgress game);

    /** The board's snapshot has changed. */
    void gameChanged();

    /** Turns off a plug-in that failed. */
    void disable(String bundle);

    /** Begins another stage of the same pack, in this game's place. */
    void playStage(int number);

    /** Whether the board is a tab of the Play page, which has the panes and commands that the methods below need. */
    default boolean isPlayPage() {
        return false;
    }

    /** Runs one of the workbench's commands, by the last part of its id. */
    default void command(String name) {}

    /** Begins a lesson in this one's place or, with a number beyond the last, a game. */
    default void learn(CourseEntry course, int number) {}
}
