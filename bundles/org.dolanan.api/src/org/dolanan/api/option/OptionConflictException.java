package org.dolanan.api.option;

import java.util.Arrays;
import java.util.List;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;

/** Options that are each in range but cannot be used together. The host points at the line that set the first one. */
public final class OptionConflictException extends BadInputException {
    private final transient List<String> keys;

    public OptionConflictException(Text reason, Option<?>... involved) {
        super(reason);
        this.keys = Arrays.stream(involved).map(option -> option.key()).toList();
    }

    /** The keys of the options involved. */
    public List<String> keys() {
        return keys;
    }
}
