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
import org.dolanan.core.Launch;
import org.dolanan.mods.Installer;
import org.dolanan.mods.Mods;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.FileTransfer;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Answers one-line questions on the socket that the property {@code dolanan.probe} names. e4 runs it at the start. */
public final class Probe {
    @Execute
    void start(Display display, Launch launch, Mods mods) throws IOException {
        Path path = Path.of(System.getProperty("dolanan.probe"));
        Files.deleteIfExists(path);
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        server.bind(UnixDomainSocketAddress.of(path));
        FrameMeter meter = new FrameMeter(display);
        Churn churn = new Churn(new Installer(launch.host(), mods));
        Thread thread = new Thread(() -> serve(server, display, meter, churn), "Probe");
        thread.setDaemon(true);
        thread.start();
    }

    private static void serve(ServerSocketChannel server, Display display, FrameMeter meter, Churn churn) {
        while (!display.isDisposed()) {
            try (SocketChannel client = server.accept()) {
                String question = new BufferedReader(Channels.newReader(client, StandardCharsets.UTF_8)).readLine();
                String[] words = (question + " ").split(" ", 2);
                String answer =
                        switch (words[0]) {
                            case "install" -> churn.install(Path.of(words[1].strip()));
                            case "remove" -> churn.remove(words[1].strip());
                            case "loaders" -> churn.loaders();
                            case "offer" -> display.syncCall(() -> offer(display, words[1].strip()));
                            case "press" -> display.syncCall(() -> new Reading(display).press(words[1].strip()));
                            case "focus" -> display.syncCall(() -> Boolean.toString(display.getFocusControl() != null));
                            case "frames" -> display.syncCall(meter::take);
                            case "resources" -> display.syncCall(() -> resources(display));
                            default -> display.syncCall(() -> new Reading(display).toString());
                        };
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

    /** Opens a small window from which a file can be dragged, as from a file manager. */
    private static String offer(Display display, String file) {
        Shell shell = new Shell(display, SWT.ON_TOP);
        shell.setLayout(new FillLayout());
        Label label = new Label(shell, SWT.NONE);
        label.setText("Drag me");
        DragSource source = new DragSource(label, DND.DROP_COPY);
        source.setTransfer(FileTransfer.getInstance());
        source.addListener(DND.DragStart, event -> label.setText("Dragging"));
        source.addListener(DND.DragSetData, event -> event.data = new String[] {file});
        source.addListener(DND.DragEnd, event -> display.asyncExec(shell::dispose));
        shell.setBounds(0, 0, 120, 40);
        shell.setVisible(true);
        return "";
    }
}
