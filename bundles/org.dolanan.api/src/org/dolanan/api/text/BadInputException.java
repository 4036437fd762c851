package org.dolanan.api.text;

/**
 * Something that a person supplied cannot be used. The host shows the reason as one line, with no stack trace, and does
 * not count it as a fault of the plug-in that threw it.
 */
public class BadInputException extends RuntimeException {
    private final transient Text reason;

    /** The reason is a sentence that names the cause and, where it can, what is allowed. */
    public BadInputException(Text reason) {
        this.reason = reason;
    }

    public final Text reason() {
        return reason;
    }

    @Override
    public final String getMessage() {
        return reason.toString();
    }
}
