package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A virtual display with a window manager. */
final class Screen implements AutoCloseable {
    private final Process server;
    private final Process manager;
    private final String display;

    Screen() throws IOException {
        server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
        manager = on(new ProcessBuilder("openbox"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    ProcessBuilder on(ProcessBuilder builder) {
        builder.environment().put("DISPLAY", display);
        builder.environment().put("GDK_BACKEND", "x11");
        builder.environment().put("NO_AT_BRIDGE", "1");
        builder.environment().put("GSETTINGS_BACKEND", "memory");
        return builder;
    }

    /** Real mouse and keyboard input. Answers with what the tool printed. */
    String xdotool(String... words) {
        List<String> line = new ArrayList<>(List.of("timeout", "60", "xdotool"));
        line.addAll(List.of(words));
        try {
            Process tool = on(new ProcessBuilder(line)).start();
            String printed = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(tool.waitFor()).as(String.join(" ", line)).isZero();
            return printed.strip();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        manager.destroy();
        server.destroy();
    }

    /** Switches to a keyboard layout, such as "fr", as the only one. */
    void setLayout(String layout) throws IOException, InterruptedException {
        assertThat(on(new ProcessBuilder("setxkbmap", layout)).start().waitFor())
                .isZero();
    }

    /** Puts text on the clipboard. */
    void copy(String text) throws IOException, InterruptedException {
        Process xclip = on(new ProcessBuilder("xclip", "-selection", "clipboard"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream in = xclip.getOutputStream()) {
            in.write(text.getBytes(StandardCharsets.UTF_8));
        }
        assertThat(xclip.waitFor()).isZero();
    }
}
