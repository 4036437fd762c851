package org.dolanan.core.variant;

import java.util.List;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;

/** All that is wrong with one variant, a problem to a line. */
public final class ProblemsException extends BadInputException {
    private final transient List<Problem> problems;

    public ProblemsException(List<Problem> problems) {
        super(Text.join("\n", problems.stream().map(Problem::text).toList()));
        this.problems = List.copyOf(problems);
    }

    public ProblemsException(Where where, Text message) {
        this(List.of(new Problem(where, message)));
    }

    public List<Problem> problems() {
        return problems;
    }
}
