package org.dolanan.workbench.modding;

import org.dolanan.api.text.Messages;
import org.dolanan.api.text.Text;

/** This package's messages. */
final class Words {
    private Words() {}

    static Text of(String key, Object... arguments) {
        return Messages.beside(Words.class).text(key, arguments);
    }
}
