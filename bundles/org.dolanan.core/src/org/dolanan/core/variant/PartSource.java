package org.dolanan.core.variant;

import java.util.List;
import org.dolanan.api.option.Part;

/** The installed parts of one game. */
public interface PartSource {
    /** The ids of the parts that an option can hold. */
    List<String> ids(String optionKey);

    /** The factory of one of those parts. */
    Part<?> load(String optionKey, String id);
}
