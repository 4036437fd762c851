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
    /** The IPv4 addresses of the interfaces that are up: home networks, this computer alone, then public ones. */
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
        return inOrder(found);
    }

    /** The first is offered as the default, which a public address must never be. */
    static List<Network> inOrder(List<Network> found) {
        List<Network> ordered = new ArrayList<>(List.of(new Network(InetAddress.getLoopbackAddress(), "")));
        ordered.addAll(found);
        ordered.sort(Comparator.comparing(network -> !network.address().isSiteLocalAddress()));
        return ordered;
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
