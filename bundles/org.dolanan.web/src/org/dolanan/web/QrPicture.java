package org.dolanan.web;

import io.nayuki.qrcodegen.QrCode;
import java.net.URI;
import java.util.List;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Outline;
import org.dolanan.api.scene.Scene;
import org.dolanan.core.text.Words;

/** Draws a link as a QR code. */
public final class QrPicture {
    /** The white border that scanners need, in modules. */
    private static final int QUIET = 4;

    private QrPicture() {}

    /** A scene with one unit for each module. */
    public static Scene of(URI link) {
        QrCode code = QrCode.encodeText(link.toString(), QrCode.Ecc.MEDIUM);
        Outline.Builder dark = Outline.from(QUIET, QUIET);
        for (int row = 0; row < code.size; row++) {
            for (int column = 0; column < code.size; column++) {
                int x = QUIET + column;
                int y = QUIET + row;
                if (code.getModule(column, row)) {
                    dark.moveTo(x, y)
                            .lineTo(x + 1, y)
                            .lineTo(x + 1, y + 1)
                            .lineTo(x, y + 1)
                            .close();
                }
            }
        }
        return Scene.of(
                        code.size + 2 * QUIET,
                        code.size + 2 * QUIET,
                        List.of(Node.shape(dark.build(), Color.BLACK).labelled(Words.of("qr"))))
                .on(Color.WHITE);
    }
}
