package org.dolanan.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.dolanan.api.text.Text;
import org.dolanan.core.text.Words;

/** One of this computer's addresses, at which guests could reach it. */
public record Network(InetAddress address, String device) {
    /** The IPv4 addresses of the interfaces that are up: home networks first, and this computer alone last. */
    public static List<Network> all() {
        List<Network> found = new ArrayList<>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (device.isUp() && !device.isLoopback()) {
                    device.inetAddresses()
                            .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                            .forEach(address -> found.add(new Network(address, device.getDisplayName())));
                }
            }
        } catch (SocketException none) {
            found.clear();
        }
        found.sort(Comparator.comparing(network -> !network.address().isSiteLocalAddress()));
        found.add(new Network(InetAddress.getLoopbackAddress(), ""));
        return found;
    }

    public Text name() {
        return Words.of(
                address.isLoopbackAddress()
                        ? "network.loopback"
                        : address.isSiteLocalAddress() ? "network.home" : "network.public",
                address.getHostAddress(),
                device);
    }
}
