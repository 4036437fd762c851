package org.dolanan.probe;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;

/** Answers one-word questions on the socket that the property {@code dolanan.probe} names. e4 runs it at the start. */
public final class Probe {
    @Execute
    void start(Display display) throws IOException {
        Path path = Path.of(System.getProperty("dolanan.probe"));
        Files.deleteIfExists(path);
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        server.bind(UnixDomainSocketAddress.of(path));
        FrameMeter meter = new FrameMeter(display);
        Thread thread = new Thread(() -> serve(server, display, meter), "Probe");
        thread.setDaemon(true);
        thread.start();
    }

    private static void serve(ServerSocketChannel server, Display display, FrameMeter meter) {
        while (!display.isDisposed()) {
            try (SocketChannel client = server.accept()) {
                String question = new BufferedReader(Channels.newReader(client, StandardCharsets.UTF_8)).readLine();
                String answer = display.syncCall(() -> switch (String.valueOf(question)) {
                    case "frames" -> meter.take();
                    case "resources" -> resources(display);
                    default -> new Reading(display).toString();
                });
                Channels.newOutputStream(client).write(answer.getBytes(StandardCharsets.UTF_8));
            } catch (IOException | SWTException e) {
                e.printStackTrace();
            }
        }
    }

    /** The SWT resources that were made since the first such question, and are still alive. */
    private static String resources(Display display) {
        display.setTracking(true);
        return Integer.toString(display.getDeviceData().objects.length);
    }
}
