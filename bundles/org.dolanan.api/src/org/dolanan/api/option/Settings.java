package org.dolanan.api.option;

/** The checked values of a set of options. Only the host implements this. */
public interface Settings {
    /**
     * The value of an option, which is in range and of the right type.
     *
     * @throws IllegalArgumentException if the option is not one of those that were declared
     */
    <T> T get(Option<T> option);
}
